// The classes that describe metadata. A node either has fields at fixed
// positions, or lists tags and values in turn. One record for each field gives
// both the function that reads it and the test that it is well formed.

// A test of an operand of a node. `noun` names it in a rule's text.
class NodeForm<string noun_, dag test> : Define<Bool, (ins Value:$it), test> {
  string noun = noun_;
}
class KindForm<string noun, list<Case> kinds> : NodeForm<noun, Among<(IrKindOf $it), kinds>.test>;
class FormOrNull<NodeForm form>
    : NodeForm<form.noun # " or null", (Any (Not (Exists $it)), (form $it))>;
class ListForm<string noun, NodeForm form>
    : NodeForm<noun, (All (IsMetadataNode $it), (Every (IrOperands $it):$item, (form $item)))>;

def AnyForm : NodeForm<"anything", (All)>;
def IntegerForm : KindForm<"an integer", [DX_IrKind_Integer]>;
def FloatForm : KindForm<"a float", [DX_IrKind_Float]>;
def StringForm : KindForm<"a string", [DX_IrKind_String]>;
def FunctionForm : KindForm<"a function", [DX_IrKind_Function]>;
def AnyNodeForm : KindForm<"a node", [DX_IrKind_Node]>;
def ConstantForm : KindForm<"a constant", [DX_IrKind_Integer, DX_IrKind_Float, DX_IrKind_Undef,
                                           DX_IrKind_Data, DX_IrKind_Expression,
                                           DX_IrKind_Variable]>;
def ConstantStructForm : NodeForm<"a constant struct",
  (All (Is (IrKindOf $it), DX_IrKind_Data), (IsIrStruct (TypeOf $it)))>;
def OptionalFunctionForm : FormOrNull<FunctionForm>;
def OptionalNodeForm : FormOrNull<AnyNodeForm>;
def IntegersForm : ListForm<"a list of integers", IntegerForm>;
def NodesForm : ListForm<"a list of nodes", AnyNodeForm>;
def OptionalNodesForm : FormOrNull<NodesForm>;
class ArrayForm<string noun, int width> : NodeForm<noun,
  (All (Is (IrKindOf $it), DX_IrKind_Data), (IsIrArray (TypeOf $it)),
       (Is (IrWidth (IrElement (TypeOf $it))), width))>;
def BytesForm : ArrayForm<"an array of i8", 8>;
def WordsForm : ArrayForm<"an array of i32", 32>;

// A function that reads a part of $node. `place` is its position, or its tag.
class NodePart<Sort result, int place_, NodeForm form_, string label_, dag read>
    : Define<result, (ins Value:$node), read, "the " # label_> {
  int place = place_;
  NodeForm form = form_;
  string label = label_;
}

//===- Nodes with fields --------------------------------------------------===//

class ValueField<int position, string label, NodeForm form>
    : NodePart<Value, position, form, label, (ValueAt $node, position)>;
// DXC reads only the low bits of a number, however wide its type.
class NumberField<int position, string label, int mask = 0xFFFFFFFF>
    : NodePart<Int, position, IntegerForm, label, (BitAnd (NumberAt $node, position), mask)>;
class CaseField<int position, string label, DxilEnum kind, int mask = 0xFFFFFFFF>
    : NodePart<kind, position, IntegerForm, label, (kind (BitAnd (NumberAt $node, position), mask))>;
class FlagField<int position, string label>
    : NodePart<Bool, position, IntegerForm, label, (IsNot (NumberAt $node, position), 0)>;
class TextField<int position, string label>
    : NodePart<Text, position, StringForm, label, (IrName (ValueAt $node, position))>;

// A node with these fields and, unless `isOpen`, no more.
class FieldsForm<list<NodePart> fields, bit isOpen = false> : NodeForm<
  "a node of " # !interleave(!foreach(part, fields, part.label), ", "),
  !foldl((All (IsMetadataNode $it),
              (Showing !if(isOpen, (AtLeast (OperandCount $it), !size(fields)),
                                   (Is (OperandCount $it), !size(fields))),
                       "the count of fields", (OperandCount $it))),
         fields, all, part,
         !con(all, (All (Showing !setdagop((All (ValueAt $it, part.place)), part.form),
                                 "the " # part.label # ", which must be " # part.form.noun # ",",
                                 (ValueAt $it, part.place)))))>;

//===- Nodes with tags ----------------------------------------------------===//

class ValueTag<int tag, string label, NodeForm form>
    : NodePart<Value, tag, form, label, (Tagged $node, tag)>;
class NumberTag<int tag, string label, int mask = 0xFFFFFFFF>
    : NodePart<Int, tag, IntegerForm, label, (BitAnd (Immediate (Tagged $node, tag)), mask)>;
class CaseTag<int tag, string label, DxilEnum kind>
    : NodePart<kind, tag, IntegerForm, label, (kind (Immediate (Tagged $node, tag)))>;
class FlagTag<int tag, string label>
    : NodePart<Bool, tag, IntegerForm, label, (IsNot (Immediate (Tagged $node, tag)), 0)>;

// The positions of the tags in a node that lists tags and values in turn.
def TagPositions : Define<ListOf<Int>, (ins Value:$node),
  (Map (Range 0, (Quotient (OperandCount $node), 2)):$i, (Product $i, 2))>;
// How many times such a node has a tag.
def TagCount : Define<Int, (ins Value:$node, Int:$tag),
  (Length (Filter (TagPositions $node):$at, (Is (NumberAt $node, $at), $tag)))>;

// A node of these tags, each followed by its value.
class TagsForm<list<NodePart> tags> : NodeForm<"a list of known tags and their values",
  (All (IsMetadataNode $it),
       (Showing (IsMultipleOf (OperandCount $it), 2), "the count of tags and values", (OperandCount $it)),
       (Every (TagPositions $it):$at,
              (Let (ValueAt $it, $at):$tag, (ValueAt $it, (Sum $at, 1)):$value,
                   (Showing (All (IsImmediate $tag),
                                 !foldl((Any), tags, any, known,
                                        !con(any, (Any (All (Is (Immediate $tag), known.place),
                                                            !setdagop((All $value), known.form)))))),
                            "the tag", $tag, "its value", $value))))>;
