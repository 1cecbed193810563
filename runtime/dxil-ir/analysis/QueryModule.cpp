//===- QueryModule.cpp - The facts of values, types and metadata ----------===//

#include "dxil-ir/Facts.h"
#include "dxil-ir/LlvmFaults.h"
#include "dxil-ir/Pointees.h"
#include "dxil-ir/Refs.h"

#include "llvm/IR/Constants.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;

namespace opsmith::dxil::detail {

static IrKind kindOfConstant(const Constant &Fixed) {
  if (isa<UndefValue>(Fixed))
    return IrKind::Undef;
  if (isa<ConstantInt, ConstantFP>(Fixed))
    return isa<ConstantInt>(Fixed) ? IrKind::Integer : IrKind::Float;
  if (isa<Function, GlobalVariable>(Fixed))
    return isa<Function>(Fixed) ? IrKind::Function : IrKind::Variable;
  return isa<ConstantExpr>(Fixed) ? IrKind::Expression : IrKind::Data;
}

uint32_t ModuleQuery::irKindOf(Ref Of) const {
  if (const auto *Fixed = as<Constant>(Of))
    return uint32_t(kindOfConstant(*Fixed));
  return uint32_t(as<Instruction>(Of)   ? IrKind::Instruction
                  : as<Argument>(Of)    ? IrKind::Argument
                  : as<BasicBlock>(Of)  ? IrKind::Block
                  : as<MDTuple>(Of)     ? IrKind::Node
                  : as<MDString>(Of)    ? IrKind::String
                  : as<NamedMDNode>(Of) ? IrKind::NamedNode
                                        : IrKind::None);
}

std::string_view ModuleQuery::irName(Ref Of) const {
  if (const auto *Text = as<MDString>(Of))
    return Text->getString();
  if (const auto *Named = as<NamedMDNode>(Of))
    return Named->getName();
  if (const auto *Struct = as<llvm::StructType>(Of);
      Struct && Struct->hasName())
    return Struct->getName();
  const auto *Global = as<GlobalValue>(Of);
  return Global ? Global->getName() : StringRef("");
}

int64_t ModuleQuery::addressSpaceOf(Ref Pointer) const {
  const auto *V = as<Value>(Pointer);
  return V && V->getType()->isPointerTy()
             ? int64_t(V->getType()->getPointerAddressSpace())
             : -1;
}

Ref ModuleQuery::irPointee(Ref Pointer) const {
  return refOf(pointeeOf(as<Value>(Pointer)));
}

std::string ModuleQuery::inCapitals(const char *Text) const {
  return StringRef(Text).upper();
}

std::string ModuleQuery::afterPrefix(const char *Text,
                                     const char *Prefix) const {
  StringRef Rest = Text;
  Rest.consume_front(Prefix);
  return Rest.str();
}

bool ModuleQuery::hasSuffix(const char *Text, const char *Suffix) const {
  return StringRef(Text).ends_with(Suffix);
}

int64_t ModuleQuery::irWidth(Ref Type) const {
  const auto *T = as<llvm::Type>(Type);
  return T && !T->isVectorTy() ? T->getScalarSizeInBits() : 0;
}

Ref ModuleQuery::irElement(Ref Type) const {
  const auto *T = as<llvm::Type>(Type);
  return isa_and_nonnull<ArrayType, VectorType>(T)
             ? refOf(T->getContainedType(0))
             : Ref();
}

int64_t ModuleQuery::allocSizeOf(Ref Type) const {
  return int64_t(Known.Layout.allocSize(as<llvm::Type>(Type)));
}

int64_t ModuleQuery::storeSizeOf(Ref Type) const {
  return int64_t(Known.Layout.storeSize(as<llvm::Type>(Type)));
}

uint32_t ModuleQuery::profileStage() const { return uint32_t(Known.Kind); }
int64_t ModuleQuery::newestModel() const { return Known.Newest; }
int64_t ModuleQuery::validatorMinor() const { return Known.Validator; }
bool ModuleQuery::isInContainer() const { return Known.IsInContainer; }

std::string_view ModuleQuery::targetTriple() const {
  return Known.M.getTargetTriple().str();
}

std::string ModuleQuery::llvmComplaint() const {
  const std::string Said = llvmFaultsIn(Known.M);
  if (Said.empty())
    return "";
  // A complaint has a line of its own, and then one for what it is about.
  const auto [Complaint, Rest] = StringRef(Said).split('\n');
  return (Complaint + " " + Rest.split('\n').first.trim()).str();
}

int64_t ModuleQuery::flagsUsed() const {
  return Known.Flags ? int64_t(Known.Flags->Module) : 0;
}

Ref ModuleQuery::operandAfter(Ref Node, Ref Key) const {
  return Known.Lists.operandAfter(Node, Key);
}

Ref ModuleQuery::pointeeInNode(Ref Node, int64_t Position) const {
  const auto *Record = as<MDNode>(Node);
  return Record ? refOf(pointeeAt(*Record, Position)) : Ref();
}

/// Without debug locations, and without what the reader attached.
static SmallVector<std::pair<StringRef, const MDNode *>, 2>
attachmentsOn(Ref Of, Indexes &Lists) {
  SmallVector<std::pair<unsigned, MDNode *>, 2> All;
  if (const auto *I = as<Instruction>(Of))
    I->getAllMetadataOtherThanDebugLoc(All);
  else if (const auto *F = as<Function>(Of))
    F->getAllMetadata(All);
  SmallVector<std::pair<StringRef, const MDNode *>, 2> Named;
  for (const auto &[Kind, Node] : All)
    if (const StringRef Name = Lists.nameOfAttachment(Kind);
        Kind != LLVMContext::MD_dbg && Name != PointeesKind)
      Named.emplace_back(Name, Node);
  return Named;
}

Ref ModuleQuery::attachmentOf(Ref Of, const char *Kind) const {
  for (const auto &[Name, Node] : attachmentsOn(Of, Known.Lists))
    if (Name == Kind)
      return refOf(Node);
  return {};
}

std::string_view ModuleQuery::attachmentKind(Ref Of, int64_t Position) const {
  const auto All = attachmentsOn(Of, Known.Lists);
  return uint64_t(Position) < All.size() ? All[Position].first : StringRef("");
}

int64_t ModuleQuery::attachmentCount(Ref Of) const {
  return int64_t(attachmentsOn(Of, Known.Lists).size());
}

unsigned ModuleQuery::operandCount(Ref Of) const { return operandCountOf(Of); }

Ref ModuleQuery::operandAt(Ref Of, unsigned Position) const {
  return operandOf(Of, Position);
}

ModuleQuery::Refs ModuleQuery::functions() const {
  return refsOf(make_pointer_range(Known.M));
}

ModuleQuery::Refs ModuleQuery::variables() const {
  return refsOf(make_pointer_range(Known.M.globals()));
}

ModuleQuery::Refs ModuleQuery::namedMetadata() const {
  return refsOf(make_pointer_range(Known.M.named_metadata()));
}

const ModuleQuery::Refs &ModuleQuery::nodesMatching(Ref List, int64_t Position,
                                                    Ref Key) const {
  return Known.Lists.nodesWith(List, Position, Key);
}

} // namespace opsmith::dxil::detail
