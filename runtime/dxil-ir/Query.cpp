//===- Query.cpp - An LLVM module, as the generated rules see it ----------===//

#include "Facts.h"
#include "Refs.h"

#include "llvm/ADT/DepthFirstIterator.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Operator.h"

using namespace llvm;

namespace opsmith::dxil::detail {

static unsigned memberCount(const llvm::Type *T) {
  if (const auto *Vector = dyn_cast<FixedVectorType>(T))
    return Vector->getNumElements();
  if (T->isArrayTy())
    return std::min<uint64_t>(T->getArrayNumElements(), UINT32_MAX);
  return T->isStructTy() ? T->getStructNumElements() : 0;
}

Query::Query(Facts &Known, bool IsStrict)
    : ModuleQuery(Known), PartQuery(Known.Parts), IsStrict(IsStrict) {}

unsigned Query::size(Ref Of) const {
  if (const auto *T = as<llvm::Type>(Of))
    return memberCount(T);
  if (const auto *Fixed = as<Constant>(Of); Fixed && !isa<ConstantExpr>(Fixed))
    return memberCount(Fixed->getType());
  if (const CallInst *Call = asOpCall(as<Value>(Of)))
    return Call->arg_empty() ? 0 : Call->arg_size() - 1;
  return operandCountOf(Of);
}

Ref Query::ref(Ref Of, unsigned Position) const {
  if (const auto *Inst = as<Instruction>(Of)) {
    const CallInst *Call = asOpCall(Inst);
    if (!Call)
      return operandOf(Of, Position);
    return uint64_t(Position) + 1 < Call->arg_size()
               ? refOf(Call->getArgOperand(Position + 1))
               : Ref();
  }
  if (as<MDNode>(Of))
    return operandOf(Of, Position);
  if (Position >= size(Of))
    return {};
  if (const auto *T = as<llvm::Type>(Of))
    return refOf(T->getContainedType(T->isStructTy() ? Position : 0));
  if (const auto *Fixed = as<Constant>(Of); Fixed && !isa<ConstantExpr>(Fixed))
    return refOf(Fixed->getAggregateElement(Position));
  return operandOf(Of, Position);
}

Ref Query::type(Ref Of) const {
  if (const auto *Global = as<GlobalVariable>(Of))
    return refOf(Global->getValueType());
  const auto *V = as<Value>(Of);
  return V ? refOf(V->getType()) : Ref();
}

uint32_t Query::formOf(Ref Of) const {
  return uint32_t(as<UndefValue>(Of)    ? ValueForm::Undef
                  : as<ConstantInt>(Of) ? ValueForm::Integer
                  : as<ConstantFP>(Of)  ? ValueForm::Float
                  : as<Constant>(Of)    ? ValueForm::Constant
                  : as<PHINode>(Of)     ? ValueForm::Phi
                                        : ValueForm::Other);
}

uint32_t Query::shapeOf(Ref Of) const {
  const auto *T = as<llvm::Type>(Of);
  if (!T)
    return uint32_t(TypeShape::Other);
  return uint32_t(T->isIntegerTy()         ? TypeShape::Integer
                  : T->isFloatingPointTy() ? TypeShape::Float
                  : T->isPointerTy()       ? TypeShape::Pointer
                  : T->isVectorTy()        ? TypeShape::Vector
                  : T->isArrayTy()         ? TypeShape::Array
                  : T->isStructTy()        ? TypeShape::Struct
                                           : TypeShape::Other);
}

bool Query::isNamed(Ref Of, const char *Prefix) const {
  const auto *T = as<llvm::StructType>(Of);
  return T && T->hasName() && T->getName().starts_with(Prefix);
}

int64_t Query::immediate(Ref Of) const {
  const auto *Number = as<ConstantInt>(Of);
  return Number ? Number->getLimitedValue(INT64_MAX) : 0;
}

int64_t Query::signedImmediate(Ref Of) const {
  const auto *Number = as<ConstantInt>(Of);
  return Number ? Number->getValue().trySExtValue().value_or(0) : 0;
}

int64_t Query::singleBits(Ref Of) const {
  const auto *Number = as<ConstantFP>(Of);
  if (!Number)
    return 0;
  APFloat Single = Number->getValueAPF();
  bool IsLossy = false;
  // Towards zero, a finite double stays finite.
  Single.convert(APFloat::IEEEsingle(), APFloat::rmTowardZero, &IsLossy);
  return Single.bitcastToAPInt().getZExtValue();
}

uint32_t Query::operation(Ref Of) const {
  return opcodeOf(as<Value>(Of)).value_or(UINT32_MAX);
}

int64_t Query::extractIndex(Ref Of) const {
  const auto *Extract = as<ExtractValueInst>(Of);
  return Extract ? int64_t(Extract->getIndices().front()) : -1;
}

Ref Query::rootOf(Ref Of) const {
  const auto *Load = as<LoadInst>(Of);
  const Value *Pointer = Load ? Load->getPointerOperand() : nullptr;
  // In a block that nothing reaches, a pointer may be made from itself.
  for (SmallPtrSet<const Value *, 4> Seen;
       isa_and_nonnull<GEPOperator, BitCastOperator>(Pointer) &&
       Seen.insert(Pointer).second;)
    Pointer = cast<User>(Pointer)->getOperand(0);
  return refOf(dyn_cast_or_null<GlobalVariable>(Pointer));
}

Ref Query::metadata(const char *Name) const {
  return refOf(Known.M.getNamedMetadata(Name));
}

Ref Query::functionOf(Ref Of) const {
  const auto *Inst = as<Instruction>(Of);
  return Inst ? refOf(Inst->getFunction()) : Ref();
}

Ref Query::entryRecord(Ref Of) const {
  return refOf(Known.entryOf(as<Function>(functionOf(Of))));
}

uint32_t Query::stageOf(Ref Of) const {
  return uint32_t(Known.stageOf(as<Function>(functionOf(Of))));
}

unsigned Query::shaderModel() const { return Known.For.Minor.value_or(0); }

bool Query::isLibrary() const {
  // The stages of rays and nodes exist only in libraries.
  return Known.Kind == Stage::Node ||
         (Known.Kind >= Stage::Library && Known.Kind <= Stage::Callable);
}

bool Query::isWhole() const { return Known.IsWhole; }

bool Query::dominates(Ref First, Ref Second) const {
  const auto *A = as<Instruction>(First);
  const auto *B = as<Instruction>(Second);
  if (!Known.IsWhole || !A || !B || A->getFunction() != B->getFunction())
    return false;
  if (A->getParent() == B->getParent())
    return A != B && A->comesBefore(B);
  return Known.dominators(*A->getFunction())
      .dominates(A->getParent(), B->getParent());
}

bool Query::alwaysRuns(Ref Of) const {
  const auto *Inst = as<Instruction>(Of);
  if (!Known.IsWhole || !Inst)
    return false;
  df_iterator_default_set<const BasicBlock *> Avoided;
  Avoided.insert(Inst->getParent());
  return none_of(depth_first_ext(Inst->getFunction(), Avoided),
                 [](const BasicBlock *Block) { return succ_empty(Block); });
}

std::vector<Ref> Query::usersOf(Ref Of) const {
  std::vector<Ref> Users;
  // LLVM keeps no list of the users of plain constants.
  if (const auto *V = as<Value>(Of); V && V->hasUseList())
    for (const User *Use : V->users())
      Users.push_back(refOf(Use));
  return Users;
}

std::vector<Ref> Query::callsTo(uint32_t Opcode) const {
  std::vector<Ref> Calls;
  for (const CallInst *Call : Known.callsTo(Opcode))
    Calls.push_back(refOf(Call));
  return Calls;
}

} // namespace opsmith::dxil::detail
