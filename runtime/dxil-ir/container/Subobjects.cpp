//===- Subobjects.cpp - Between dx.subobjects and its table in RDAT -------===//
//
// A container holds a library's subobjects only in RDAT. Both forms have a name
// and a kind, and then the fields of that kind.
//
//===----------------------------------------------------------------------===//

#include "RuntimeTables.h"

using namespace llvm;

namespace opsmith::dxil::detail {

namespace {

enum class SubobjectForm { Number, String, Bytes, Strings };

struct SubobjectField {
  SubobjectForm Is;
  unsigned Operand; ///< Its position in the metadata.
};

/// The pools of a stated RDAT.
struct RuntimePools {
  StringRef Strings, Lists, Bytes;
};

} // namespace

static constexpr StringRef SubobjectsName = "dx.subobjects";
static constexpr size_t SubobjectSize = 24;

/// In the order of the record. Empty for an unknown kind.
static SmallVector<SubobjectField, 4> subobjectFields(uint32_t Kind) {
  using F = SubobjectForm;
  switch (SubobjectKind(Kind)) {
  case SubobjectKind::StateObjectConfig:
  case SubobjectKind::RaytracingPipelineConfig:
    return {{F::Number, 2}};
  case SubobjectKind::GlobalRootSignature:
  case SubobjectKind::LocalRootSignature:
    return {{F::Bytes, 2}};
  case SubobjectKind::Association:
    return {{F::String, 2}, {F::Strings, 3}};
  case SubobjectKind::RaytracingShaderConfig:
  case SubobjectKind::RaytracingPipelineConfig1:
    return {{F::Number, 2}, {F::Number, 3}};
  case SubobjectKind::HitGroup:
    return {{F::Number, 2}, {F::String, 4}, {F::String, 5}, {F::String, 3}};
  default:
    return {};
  }
}

static void writeSubobjectField(RuntimeTables &To, PartWriter &Out,
                                const MDNode *Node, SubobjectField Field) {
  const MDNode *Inner = nodeAt(Node, Field.Operand);
  SmallVector<uint32_t> Exports;
  switch (Field.Is) {
  case SubobjectForm::Number:
    Out.number("a setting", numberAt(Node, Field.Operand));
    return;
  case SubobjectForm::String:
    Out.number("a name", To.string(stringAt(Node, Field.Operand)));
    return;
  case SubobjectForm::Bytes:
    Out.number("the offset of the data", To.bytes(arrayIn(Inner)))
        .number("the size of the data", arrayIn(Inner).size());
    return;
  case SubobjectForm::Strings:
    for (unsigned I = 0; Inner && I < Inner->getNumOperands(); ++I)
      Exports.push_back(To.string(stringAt(Inner, I)));
    Out.number("the list of exports", To.list(Exports));
    return;
  }
}

void addSubobjects(RuntimeTables &To, const Module &M) {
  const NamedMDNode *All = M.getNamedMetadata(SubobjectsName);
  if (!All)
    return;
  for (const MDNode *Node : All->operands()) {
    PartWriter Out;
    Out.about("the subobject " + escapedText(stringAt(Node, 0)))
        .number("the kind", numberAt(Node, 1))
        .number("the name", To.string(stringAt(Node, 0)));
    for (const SubobjectField Field : subobjectFields(numberAt(Node, 1)))
      writeSubobjectField(To, Out, Node, Field);
    To.record(RuntimeTable::Subobjects, Out.align(SubobjectSize));
  }
}

/// \p Held starts with the field.
static Metadata *readSubobjectField(StringRef Held, SubobjectForm Is,
                                    const RuntimePools &In,
                                    LLVMContext &Context) {
  const uint64_t Word = wordAt(Held, 0);
  if (Is == SubobjectForm::Number)
    return numberIn(Context, Word);
  if (Is == SubobjectForm::String)
    return MDString::get(Context, textAt(In.Strings, Word));
  if (Is == SubobjectForm::Bytes)
    return arrayNode(Context, In.Bytes.substr(Word, wordAt(Held, 4)));
  const StringRef List =
      In.Lists.substr(4 * Word + 4, 4 * uint64_t(wordAt(In.Lists, 4 * Word)));
  SmallVector<Metadata *> Exports;
  for (size_t At = 0; At < List.size(); At += 4)
    Exports.push_back(
        MDString::get(Context, textAt(In.Strings, wordAt(List, At))));
  return MDNode::get(Context, Exports);
}

void restoreSubobjects(StringRef Part, Module &M) {
  if (M.getNamedMetadata(SubobjectsName))
    return;
  LLVMContext &Context = M.getContext();
  const RuntimePools In{runtimeTableIn(Part, RuntimeTable::Strings),
                        runtimeTableIn(Part, RuntimeTable::Lists),
                        runtimeTableIn(Part, RuntimeTable::Bytes)};
  // What is not restored makes the part differ from the one that is implied.
  SmallPtrSet<Metadata *, 8> Names;
  for (StringRef Rest =
           runtimeTableIn(Part, RuntimeTable::Subobjects).substr(8);
       Rest.size() >= SubobjectSize; Rest = Rest.drop_front(SubobjectSize)) {
    const auto Fields = subobjectFields(wordAt(Rest, 0));
    SmallVector<Metadata *> Operands = {
        MDString::get(Context, textAt(In.Strings, wordAt(Rest, 4))),
        numberIn(Context, wordAt(Rest, 0))};
    if (Fields.empty() || !Names.insert(Operands[0]).second)
      return;
    Operands.resize(2 + Fields.size());
    for (auto [Index, Field] : enumerate(Fields))
      Operands[Field.Operand] =
          readSubobjectField(Rest.substr(8 + 4 * Index), Field.Is, In, Context);
    if (Fields[0].Is == SubobjectForm::Bytes) // The source text, which is lost.
      Operands.push_back(MDString::get(Context, ""));
    M.getOrInsertNamedMetadata(SubobjectsName)
        ->addOperand(MDNode::getDistinct(Context, Operands));
  }
}

bool subobjectsNeedTier11(const Module &M) {
  constexpr uint32_t AllowsAdditions = 0x4;
  const NamedMDNode *All = M.getNamedMetadata(SubobjectsName);
  return All && any_of(All->operands(), [](const MDNode *Node) {
           return numberAt(Node, 1) ==
                      uint32_t(SubobjectKind::RaytracingPipelineConfig1) ||
                  (numberAt(Node, 1) ==
                       uint32_t(SubobjectKind::StateObjectConfig) &&
                   (numberAt(Node, 2) & AllowsAdditions));
         });
}

} // namespace opsmith::dxil::detail
