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

static Record textRecord(unsigned Code, StringRef Text) {
  return Record{Code}.addText(Text);
}

static Record typeRecord(const llvm::Type *T, const Numbering &Ids) {
  Record Made;
  if (const auto *Struct = dyn_cast<llvm::StructType>(T))
    Made = {Struct->isOpaque()    ? TYPE_CODE_OPAQUE
            : Struct->isLiteral() ? TYPE_CODE_STRUCT_ANON
                                  : TYPE_CODE_STRUCT_NAMED,
            {Struct->isPacked()}};
  else if (T->isFunctionTy())
    Made = {TYPE_CODE_FUNCTION, {T->isFunctionVarArg()}};
  else if (T->isArrayTy())
    Made = {TYPE_CODE_ARRAY, {T->getArrayNumElements()}};
  else if (const auto *Vector = dyn_cast<FixedVectorType>(T))
    Made = {TYPE_CODE_VECTOR, {Vector->getNumElements()}};
  else if (const auto *Pointer = dyn_cast<TypedPointerType>(T))
    return {TYPE_CODE_POINTER,
            {Ids.Types[Pointer->getElementType()], Pointer->getAddressSpace()}};
  else if (T->isPointerTy()) // Such as the i8* in a handle.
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
  if (const auto *Cast = dyn_cast<GlobalAlias>(C))
    return {CST_CODE_CE_CAST,
            {CAST_BITCAST, Ids.Types[typedTypeOf(Cast->getAliasee())],
             Ids.Values[Cast->getAliasee()]}};
  const bool IsScalar = !C->getType()->isVectorTy();
  if (const auto *Whole = dyn_cast<ConstantInt>(C); Whole && IsScalar)
    return Record{CST_CODE_INTEGER}.addSigned(Whole->getSExtValue());
  if (const auto *Real = dyn_cast<ConstantFP>(C); Real && IsScalar)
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
                            .take_front(Ids.FirstLocal)
                            .drop_front(Ids.FirstConstant)) {
    if (const llvm::Type *Own = typedTypeOf(V);
        std::exchange(Current, Own) != Own)
      All.push_back({CST_CODE_SETTYPE, {Ids.Types[Current]}});
    All.push_back(constantRecord(cast<Constant>(V), Ids));
  }
  return All;
}

static Records metadataRecords(const Module &M, const Numbering &Ids) {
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
  for (const NamedMDNode &Named : M.named_metadata()) {
    All.push_back(textRecord(METADATA_NAME, Named.getName()));
    All.push_back({METADATA_NAMED_NODE});
    for (const MDNode *Node : Named.operands())
      All.back().add(Ids.Nodes[Node]);
  }
  return All;
}

static Records kindRecords(const Module &M) {
  std::set<unsigned> Used;
  for (const Function &F : M)
    for (const Instruction &I : instructions(F))
      for (const auto &Attached : attachmentsOf(I))
        Used.insert(Attached.first);
  SmallVector<StringRef> Names;
  M.getMDKindNames(Names);
  Records Kinds;
  for (const unsigned Kind : Used)
    Kinds.push_back(Record{METADATA_KIND, {Kind}}.addText(Names[Kind]));
  return Kinds;
}

static Record globalRecord(const GlobalObject &Global, const Numbering &Ids,
                           AttributeRecords &Attributes) {
  enum Linkage : uint64_t { External = 0, Appending = 2, Internal = 3 };
  const Linkage Linked = Global.hasLocalLinkage()       ? Internal
                         : Global.hasAppendingLinkage() ? Appending
                                                        : External;
  const uint64_t Held = Ids.Types[typedContentsOf(Global)];
  if (const auto *F = dyn_cast<Function>(&Global)) {
    Record Made{MODULE_CODE_FUNCTION,
                {Held, F->getCallingConv(), F->isDeclaration(), Linked,
                 Attributes.add(*F)}};
    Made.Fields.resize(15); // Alignment, section and the rest: none.
    return Made;
  }
  constexpr unsigned HasExplicitType = 2;
  const auto &Variable = cast<GlobalVariable>(Global);
  return {MODULE_CODE_GLOBALVAR,
          {Held,
           Variable.getAddressSpace() << 2 | HasExplicitType |
               unsigned(Variable.isConstant()),
           Variable.hasInitializer() ? Ids.Values[Variable.getInitializer()] + 1
                                     : 0,
           Linked, encode(Variable.getAlign()), /*section*/ 0}};
}

namespace {

class ModuleWriter {
public:
  ModuleWriter(const WriteJob &Job, Numbering &Ids)
      : Job(Job), Ids(Ids), Out(Bytes) {}
  std::string run();

private:
  void emit(const Record &R) { Out.EmitRecord(R.Code, R.Fields); }
  void emitBlock(unsigned Id, const Records &All);
  void emitBody(const Function &F);

  /// The bits of the code that starts each record.
  static constexpr unsigned CodeWidth = 3;
  const WriteJob &Job;
  Numbering &Ids;
  SmallVector<char, 0> Bytes;
  BitstreamWriter Out;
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

void ModuleWriter::emitBody(const Function &F) {
  Ids.enter(F);
  Out.EnterSubblock(FUNCTION_BLOCK_ID, CodeWidth);
  emit({FUNC_CODE_DECLAREBLOCKS, {F.size()}});
  Records Attachments;
  uint64_t Next = Ids.FirstLocal + F.arg_size();
  for (auto [Index, I] : enumerate(instructions(F))) {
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
  AttributeRecords Attributes;
  Records Globals = {
      textRecord(MODULE_CODE_TRIPLE, DxilTriple),
      textRecord(MODULE_CODE_DATALAYOUT, dxilLayout(Job.IsNative16))};
  Records Names;
  for (auto [Id, Global] :
       enumerate(ArrayRef(Ids.Values.All).take_front(Ids.FirstConstant))) {
    Globals.push_back(
        globalRecord(*cast<GlobalObject>(Global), Ids, Attributes));
    if (Global->hasName())
      Names.push_back(Record{VST_CODE_ENTRY, {Id}}.addText(Global->getName()));
  }

  for (const uint8_t Byte : StringRef("BC\xC0\xDE").bytes())
    Out.Emit(Byte, 8);
  Out.EnterSubblock(MODULE_BLOCK_ID, CodeWidth);
  emit({MODULE_CODE_VERSION, {1}});
  emitBlock(PARAMATTR_GROUP_BLOCK_ID, Attributes.Groups);
  emitBlock(PARAMATTR_BLOCK_ID, Attributes.Lists);
  emitBlock(TYPE_BLOCK_ID_NEW, typeRecords(Ids));
  for (const Record &Global : Globals)
    emit(Global);
  emitBlock(CONSTANTS_BLOCK_ID, constantRecords(Ids));
  emitBlock(METADATA_BLOCK_ID, metadataRecords(Job.M, Ids));
  emitBlock(METADATA_BLOCK_ID, kindRecords(Job.M));
  emitBlock(VALUE_SYMTAB_BLOCK_ID, Names);
  for (const Function &F : Job.M)
    if (!F.isDeclaration())
      emitBody(F);
  Out.ExitBlock();
  return {Bytes.begin(), Bytes.end()};
}

Expected<std::string> bitcodeOf(const WriteJob &Job) {
  Numbering Ids(Job.M);
  if (!Ids.Unsupported.empty())
    return refuse("write.unsupported", "DXIL cannot hold " + Ids.Unsupported);
  return ModuleWriter(Job, Ids).run();
}

} // namespace opsmith::dxil::detail
