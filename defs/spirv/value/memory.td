// What copying memory needs.

// The second mask is for the source. One mask with its operands may take the
// words that two bare ones would, so count what the first brings.
def FirstMaskWords : Define<Int, (ins MemoryAccess:$mask),
  (Sum 1, (Count (Has $mask, MemoryAccess_Aligned),
                 (Has $mask, MemoryAccess_MakePointerAvailable),
                 (Has $mask, MemoryAccess_MakePointerVisible),
                 (Has $mask, MemoryAccess_AliasScopeINTELMask),
                 (Has $mask, MemoryAccess_NoAliasINTELMask))),
  "the word count of {0}">;

class CopySpec<dag signature, int before> : Spec<signature> {
  let needs = [
    NeedsVersion<"two-masks", "1.4",
                 (AtLeast (OperandCount $self), (Sum !add(before, 1), (FirstMaskWords $access))),
                 "a second Memory Operands mask">,
  ];
}
def : CopySpec<(OpCopyMemory Pointer:$target, Pointer:$source, $access, $second), 2> {
  let rules = [
    Rule<"typed", (Any (IsTypedPointer (TypeOf $target)), (IsTypedPointer (TypeOf $source))),
         "Target or Source must be a typed pointer, which gives the size">,
    Rule<"pointee",
         (Any (IsUntypedPointer (TypeOf $source)),
              (PointsTo $target, (Pointee (TypeOf $source)))),
         "Target and Source must point to one type">,
  ];
}
def : CopySpec<(OpCopyMemorySized Pointer:$target, Pointer:$source, Integer:$size,
                                  $access, $second), 3>;
