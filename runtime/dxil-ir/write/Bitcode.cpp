//===- Bitcode.cpp - A module in LLVM 3.7's bitcode -----------------------===//

#include "Record.h"
#include "Steps.h"

#include "llvm/Bitcode/LLVMBitCodes.h"
#include "llvm/Bitstream/BitstreamWriter.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/TypedPointerType.h"

#include <set>

using namespace llvm;
using namespace llvm::bitc;

namespace opsmith::dxil::detail {

using Records = std::vector<Record>;

static Record textRecord(unsigned Code, StringRef Text) {
  return Record{Code}.addText(Text);
}

/// The attributes of \p F that LLVM 3.7 had and that DXIL uses.
static std::vector<unsigned> attributesOf(const Function &F) {
  std::vector<unsigned> Kinds;
  if (!F.isDeclaration())
    return Kinds;
  const bool IsPure = F.doesNotAccessMemory();
  for (auto [Has, Kind] :
       {std::pair(F.onlyAccessesArgMemory() && !IsPure, ATTR_KIND_ARGMEMONLY),
        std::pair(F.cannotDuplicate(), ATTR_KIND_NO_DUPLICATE),
        std::pair(F.doesNotReturn(), ATTR_KIND_NO_RETURN),
        std::pair(F.doesNotThrow(), ATTR_KIND_NO_UNWIND),
        std::pair(IsPure, ATTR_KIND_READ_NONE),
        std::pair(F.onlyReadsMemory() && !IsPure, ATTR_KIND_READ_ONLY)})
    if (Has)
      Kinds.push_back(Kind);
  return Kinds;
}

static Record typeRecord(const llvm::Type *T, const Numbering &Ids) {
  Record Made;
  if (const auto *Struct = dyn_cast<llvm::StructType>(T))
    Made = {Struct->hasName() ? TYPE_CODE_STRUCT_NAMED : TYPE_CODE_STRUCT_ANON,
            {Struct->isPacked()}};
  else if (T->isFunctionTy())
    Made = {TYPE_CODE_FUNCTION, {/*vararg*/ 0}};
  else if (T->isArrayTy())
    Made = {TYPE_CODE_ARRAY, {T->getArrayNumElements()}};
  else if (const auto *Vector = dyn_cast<FixedVectorType>(T))
    Made = {TYPE_CODE_VECTOR, {Vector->getNumElements()}};
  else if (const auto *Pointer = dyn_cast<TypedPointerType>(T))
    return {TYPE_CODE_POINTER,
            {Ids.Types[Pointer->getElementType()], Pointer->getAddressSpace()}};
  else if (T->isPointerTy()) // In a handle, which holds an i8*.
    return {TYPE_CODE_POINTER,
            {Ids.Types[llvm::Type::getInt8Ty(T->getContext())],
             T->getPointerAddressSpace()}};
  else if (T->isIntegerTy())
    return {TYPE_CODE_INTEGER, {T->getIntegerBitWidth()}};
  else
    return {T->isHalfTy()     ? TYPE_CODE_HALF
            : T->isFloatTy()  ? TYPE_CODE_FLOAT
            : T->isDoubleTy() ? TYPE_CODE_DOUBLE
                              : TYPE_CODE_VOID};
  for (const llvm::Type *Part : T->subtypes())
    Made.add(Ids.Types[Part]);
  return Made;
}

static Records typeRecords(const Numbering &Ids) {
  Records All = {{TYPE_CODE_NUMENTRY, {Ids.Types.All.size()}}};
  for (const llvm::Type *T : Ids.Types.All) {
    if (const auto *Struct = dyn_cast<llvm::StructType>(T);
        Struct && Struct->hasName())
      All.push_back(textRecord(TYPE_CODE_STRUCT_NAME, Struct->getName()));
    All.push_back(typeRecord(T, Ids));
  }
  return All;
}

static Record constantRecord(const Constant *C, const Numbering &Ids) {
  if (isa<UndefValue>(C) || C->isNullValue())
    return {isa<UndefValue>(C) ? CST_CODE_UNDEF : CST_CODE_NULL};
  if (const auto *Whole = dyn_cast<ConstantInt>(C))
    return Record{CST_CODE_INTEGER}.addSigned(Whole->getSExtValue());
  if (const auto *Real = dyn_cast<ConstantFP>(C))
    return {CST_CODE_FLOAT,
            {Real->getValueAPF().bitcastToAPInt().getZExtValue()}};
  Record Made{CST_CODE_AGGREGATE};
  for (unsigned I = 0; const Constant *Part = C->getAggregateElement(I); ++I)
    Made.add(Ids.Values[Part]);
  return Made;
}

static Records constantRecords(const Numbering &Ids) {
  Records All;
  const llvm::Type *Current = nullptr;
  for (const Value *V : ArrayRef(Ids.Values.All)
                            .take_front(Ids.FirstInstruction)
                            .drop_front(Ids.FirstConstant)) {
    if (std::exchange(Current, V->getType()) != V->getType())
      All.push_back({CST_CODE_SETTYPE, {Ids.Types[Current]}});
    All.push_back(constantRecord(cast<Constant>(V), Ids));
  }
  return All;
}

static Records metadataRecords(const Function &Entry, const Numbering &Ids) {
  Records All;
  for (const Metadata *Node : Ids.Nodes.All) {
    if (const auto *Text = dyn_cast<MDString>(Node)) {
      All.push_back(textRecord(METADATA_STRING_OLD, Text->getString()));
    } else if (const auto *Wrapped = dyn_cast<ValueAsMetadata>(Node)) {
      All.push_back({METADATA_VALUE,
                     {Ids.Types[typedTypeOf(Wrapped->getValue())],
                      Ids.Values[Wrapped->getValue()]}});
    } else {
      All.push_back({cast<MDNode>(Node)->isDistinct() ? METADATA_DISTINCT_NODE
                                                      : METADATA_NODE});
      for (const Metadata *Part : cast<MDNode>(Node)->operands())
        All.back().add(Part ? Ids.Nodes[Part] + 1 : 0);
    }
  }
  for (const NamedMDNode &Named : Entry.getParent()->named_metadata()) {
    All.push_back(textRecord(METADATA_NAME, Named.getName()));
    All.push_back({METADATA_NAMED_NODE});
    for (const MDNode *Node : Named.operands())
      All.back().add(Ids.Nodes[Node]);
  }
  return All;
}

namespace {

class ModuleWriter {
public:
  explicit ModuleWriter(const WriteJob &D) : D(D), Ids(D.Entry), Out(Bytes) {}
  std::string run();

private:
  void emit(const Record &R) { Out.EmitRecord(R.Code, R.Fields); }
  void emitBlock(unsigned Id, const Records &All);
  ArrayRef<const Value *> globals() const {
    return ArrayRef(Ids.Values.All).take_front(Ids.FirstConstant);
  }
  void emitAttributes();
  void emitGlobal(const Value *Global);
  void emitKinds();
  void emitBody();

  /// The bits of the code that starts each record.
  static constexpr unsigned CodeWidth = 3;
  const WriteJob &D;
  const Numbering Ids;
  SmallVector<char, 0> Bytes;
  BitstreamWriter Out;
  std::map<std::vector<unsigned>, uint64_t> AttributeIds = {{{}, 0}};
};

} // namespace

void ModuleWriter::emitBlock(unsigned Id, const Records &All) {
  if (All.empty())
    return;
  Out.EnterSubblock(Id, CodeWidth);
  for (const Record &R : All)
    emit(R);
  Out.ExitBlock();
}

void ModuleWriter::emitAttributes() {
  Records Groups;
  Records Lists;
  for (const Value *Global : make_filter_range(globals(), IsaPred<Function>)) {
    auto [Set, IsNew] = AttributeIds.try_emplace(
        attributesOf(*cast<Function>(Global)), AttributeIds.size());
    if (!IsNew)
      continue;
    Groups.push_back({PARAMATTR_GRP_CODE_ENTRY,
                      {Set->second, AttributeList::FunctionIndex}});
    for (const unsigned Kind : Set->first)
      Groups.back().add(/*without a value*/ 0, Kind);
    Lists.push_back({PARAMATTR_CODE_ENTRY, {Set->second}});
  }
  emitBlock(PARAMATTR_GROUP_BLOCK_ID, Groups);
  emitBlock(PARAMATTR_BLOCK_ID, Lists);
}

void ModuleWriter::emitGlobal(const Value *Global) {
  enum Linkage : uint64_t { External = 0, Internal = 3 };
  const uint64_t Held = Ids.Types[cast<GlobalValue>(Global)->getValueType()];
  if (const auto *F = dyn_cast<Function>(Global)) {
    Record Made{MODULE_CODE_FUNCTION,
                {Held, CallingConv::C, F->isDeclaration(), External,
                 AttributeIds[attributesOf(*F)]}};
    Made.Fields.resize(15); // Alignment, section and the rest: none.
    emit(Made);
    return;
  }
  constexpr unsigned HasExplicitType = 2;
  const auto &Variable = *cast<GlobalVariable>(Global);
  const bool IsOwn = Variable.hasInitializer();
  const unsigned Bytes =
      Variable.getValueType()->getArrayElementType()->getScalarSizeInBits() / 8;
  emit({MODULE_CODE_GLOBALVAR,
        {Held,
         Variable.getAddressSpace() << 2 | HasExplicitType |
             unsigned(Variable.isConstant()),
         IsOwn ? Ids.Values[Variable.getInitializer()] + 1 : 0,
         IsOwn ? Internal : External, Log2_32(Bytes) + 1, /*section*/ 0}});
}

void ModuleWriter::emitKinds() {
  std::set<unsigned> Used;
  for (const Instruction &I : instructions(D.Entry))
    for (const auto &Attached : attachmentsOf(I))
      Used.insert(Attached.first);
  SmallVector<StringRef> Names;
  D.module().getMDKindNames(Names);
  Records Kinds;
  for (const unsigned Kind : Used)
    Kinds.push_back(Record{METADATA_KIND, {Kind}}.addText(Names[Kind]));
  emitBlock(METADATA_BLOCK_ID, Kinds);
}

void ModuleWriter::emitBody() {
  Out.EnterSubblock(FUNCTION_BLOCK_ID, CodeWidth);
  emit({FUNC_CODE_DECLAREBLOCKS, {D.Entry.size()}});
  Records Attachments;
  uint64_t Next = Ids.FirstInstruction;
  for (auto [Index, I] : enumerate(instructions(D.Entry))) {
    emit(recordOf(I, Next, Ids));
    Next += !I.getType()->isVoidTy();
    for (auto [Kind, Node] : attachmentsOf(I))
      Attachments.push_back(
          {METADATA_ATTACHMENT, {Index, Kind, Ids.Nodes[Node]}});
  }
  emitBlock(METADATA_ATTACHMENT_ID, Attachments);
  Out.ExitBlock();
}

std::string ModuleWriter::run() {
  for (const uint8_t Byte : StringRef("BC\xC0\xDE").bytes())
    Out.Emit(Byte, 8);
  Out.EnterSubblock(MODULE_BLOCK_ID, CodeWidth);
  emit({MODULE_CODE_VERSION, {1}});
  emitAttributes();
  emitBlock(TYPE_BLOCK_ID_NEW, typeRecords(Ids));
  emit(textRecord(MODULE_CODE_TRIPLE, "dxil-ms-dx"));
  emit(textRecord(MODULE_CODE_DATALAYOUT,
                  D.IsNative16 ? "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:"
                                 "64-f16:16-f32:32-f64:64-n8:16:32:64"
                               : "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:"
                                 "64-f16:32-f32:32-f64:64-n8:16:32:64"));
  Records Names;
  for (const Value *Global : globals()) {
    emitGlobal(Global);
    Names.push_back(Record{VST_CODE_ENTRY, {Ids.Values[Global]}}.addText(
        Global->getName()));
  }
  emitBlock(CONSTANTS_BLOCK_ID, constantRecords(Ids));
  emitBlock(METADATA_BLOCK_ID, metadataRecords(D.Entry, Ids));
  emitKinds();
  emitBlock(VALUE_SYMTAB_BLOCK_ID, Names);
  emitBody();
  Out.ExitBlock();
  return {Bytes.begin(), Bytes.end()};
}

std::string bitcodeOf(const WriteJob &D) { return ModuleWriter(D).run(); }

} // namespace opsmith::dxil::detail
