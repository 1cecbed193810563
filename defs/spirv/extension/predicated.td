// SPV_INTEL_predicated_io.

class PredicatedSpec<Inst op, list<dag> operands, dag value, string label,
                     Operand result = IdResultType, list<Rule> more = []>
    : Spec<Joined<op, [(ins Pointer:$pointer)] # operands>.signature, result> {
  let rules = [
    Rule<"pointee", (PointsTo $pointer, !setdagop(value, TypeOf)),
         "Pointer must point to the type of " # label>,
    Rule<"volatile", (Not (Has $access, MemoryAccess_Volatile)), "the access cannot be Volatile">,
  ] # more;
}
def : PredicatedSpec<OpPredicatedLoadINTEL, [(ins Boolean:$predicate, $default), LoadAccess],
                     (ins $result), "the result", Numbers,
                     [ResultTypeRule<"default-type", (ins $default), "Default Value">]>;
def : PredicatedSpec<OpPredicatedStoreINTEL, [(ins Numbers:$object, Boolean:$predicate), StoreAccess],
                     (ins $object), "Object">;
defm : AccessThrough<[OpPredicatedLoadINTEL, OpPredicatedStoreINTEL]>;
