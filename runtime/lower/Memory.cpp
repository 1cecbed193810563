//===- Memory.cpp - From pointers to buffers and arrays of words ----------===//
//
// Each pointer is traced back to its objects. Those that one access may reach
// must be of one kind of memory, and become one array.
//
//===----------------------------------------------------------------------===//

#include "WordAccess.h"

#include "llvm/ADT/EquivalenceClasses.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;

namespace opsmith::lower::detail {

using dxil::detail::PointerObjects;
using dxil::detail::PointerShadow;

static constexpr unsigned GroupSharedSpace = 3;
static constexpr uint64_t MaxArrayBytes = 1 << 24;
/// Where offset 0 is among an object's addresses. A loop that walks down an
/// array ends with a pointer below it, which must compare as lower.
static constexpr uint32_t AddressBias = 1U << 30;

namespace {

struct Object {
  Memory Kind;
  Offset Start = {};     ///< In its buffer or array.
  Value *Base = nullptr; ///< A handle, or an array.
  /// What tells it from the others in a comparison; 0 stands for null.
  Offset Identity = {};
  uint32_t Register = 0;
};

class MemoryLowering {
public:
  explicit MemoryLowering(KernelState &D) : D(D) {}
  bool run();

private:
  std::optional<Memory> kindOf(Value *Root) const;
  bool trace(Instruction &I, const SmallVector<Value *, 2> &Roots);
  dxil::Resource buffers() const;
  Value *constantsHandle(unsigned Which);
  void bindBuffer(CallInst *Root, Object &O);
  void allocate(ArrayRef<Value *> Together);
  void rewriteAddresses(const PointerShadow &Offsets);
  PointerShadow shadow(function_ref<Offset(const Object &)> Field, bool Moves);

  KernelState &D;
  MapVector<Value *, Object> Objects;
  EquivalenceClasses<Value *> Groups;
  std::vector<std::pair<Instruction *, SmallVector<Value *, 2>>> Accesses;
  std::vector<PtrToIntInst *> Addresses;
  std::array<Value *, 2> ConstantsHandles = {};
};

} // namespace

/// The pointer that \p I accesses or takes the address of; or null.
static Value *pointerOf(Instruction &I) {
  if (isa<LoadInst, AtomicRMWInst, AtomicCmpXchgInst, PtrToIntInst>(I))
    return I.getOperand(0);
  return isa<StoreInst>(I) ? I.getOperand(1) : nullptr;
}

std::optional<Memory> MemoryLowering::kindOf(Value *Root) const {
  if (const auto *Global = dyn_cast<GlobalVariable>(Root))
    return Global->isConstant() ? Memory::Table : Memory::Local;
  if (isa<AllocaInst>(Root))
    return Memory::Private;
  if (D.asPlaceholder(Root, Placeholder::Buffer))
    return Memory::Buffer;
  return D.asPlaceholder(Root, Placeholder::Constants)
             ? std::optional(Memory::Constants)
             : std::nullopt;
}

/// \p Roots are the objects that the pointer of \p I may be into.
bool MemoryLowering::trace(Instruction &I,
                           const SmallVector<Value *, 2> &Roots) {
  auto Refuse = [&](const Twine &Reason) {
    return D.S.refuse("lower.pointer", KernelState::originOf(I), Reason);
  };
  if (I.getType()->isPointerTy() ||
      (isa<StoreInst>(I) && I.getOperand(0)->getType()->isPointerTy()))
    return Refuse("a pointer cannot be traced through a buffer, through local "
                  "memory, or through an array with a varying index");
  for (Value *Root : Roots) {
    const std::optional<Memory> Kind = kindOf(Root);
    if (!Kind)
      return Refuse(
          "its pointer cannot be traced to an argument or a variable");
    Objects.try_emplace(Root, Object{*Kind});
    Groups.insert(Root);
  }
  if (auto *Address = dyn_cast<PtrToIntInst>(&I)) {
    Addresses.push_back(Address);
    return true;
  }
  if (Roots.empty())
    return Refuse("its pointer is always null");
  const Memory Kind = Objects.find(Roots[0])->second.Kind;
  for (Value *Root : Roots) {
    if (Objects.find(Root)->second.Kind != Kind)
      return Refuse("its pointer may be into two kinds of memory, and DXIL "
                    "must know which");
    Groups.unionSets(Roots[0], Root);
  }
  const bool IsShared = Kind == Memory::Buffer || Kind == Memory::Local;
  if (!isa<LoadInst>(I) && !IsShared &&
      (I.isAtomic() || Kind != Memory::Private))
    return Refuse(I.isAtomic() ? "an atomic must be on global or local memory"
                               : "it writes to constant memory");
  Accesses.emplace_back(&I, Roots);
  return true;
}

dxil::Resource MemoryLowering::buffers() const {
  dxil::Resource R{dxil::ResourceClass::UAV,
                   dxil::ResourceKind::RawBuffer,
                   "buffers",
                   0,
                   0,
                   uint32_t(D.Host.Buffers.size())};
  R.IsCoherent = D.Host.IsCoherent;
  return R;
}

Value *MemoryLowering::constantsHandle(unsigned Which) {
  if (!ConstantsHandles[Which]) {
    dxil::Resource R{dxil::ResourceClass::CBuffer, dxil::ResourceKind::CBuffer,
                     Which == WorkData ? "work" : "arguments", Which};
    R.Size = Which == WorkData ? WorkDataBytes : D.Host.ArgumentBytes;
    IRBuilder<> IR(&D.Entry->front().front());
    D.S.refuse(0, D.builder(IR).addResource(R));
    ConstantsHandles[Which] = D.take(D.builder(IR).handle(R));
  }
  return ConstantsHandles[Which];
}

void MemoryLowering::bindBuffer(CallInst *Root, Object &O) {
  IRBuilder<> IR(Root);
  O.Register = cast<ConstantInt>(Root->getArgOperand(0))->getZExtValue();
  O.Base = constantsHandle(
      O.Kind == Memory::Constants ? O.Register : unsigned(ArgumentData));
  if (O.Kind == Memory::Constants || !O.Base)
    return;
  const int64_t Slot = D.Host.Arguments[D.Host.Buffers[O.Register]].Offset;
  WordAccess Arguments(D, *Root, Memory::Constants, O.Base);
  O.Start = {0, {{Arguments.load(IR.getInt32Ty(), {Slot}, Align(4)), 1}}};
  O.Identity = {1,
                {{Arguments.load(IR.getInt32Ty(), {Slot + 4}, Align(4)), 1}}};
  O.Base = D.take(D.builder(IR).handle(buffers(), O.Register));
}

void MemoryLowering::allocate(ArrayRef<Value *> Together) {
  IRBuilder<> IR(&D.Entry->front().front());
  const Memory Kind = Objects.find(Together[0])->second.Kind;
  SmallVector<uint32_t> Contents;
  uint64_t Bytes = 0;
  for (Value *Root : Together) {
    auto *Global = dyn_cast<GlobalVariable>(Root);
    Objects.find(Root)->second.Start = {int64_t(Bytes)};
    const uint64_t Size = D.M.getDataLayout().getTypeAllocSize(
        Global ? Global->getValueType()
               : cast<AllocaInst>(Root)->getAllocatedType());
    Bytes += alignTo(std::max<uint64_t>(Size, 1), 4);
    if (Bytes > MaxArrayBytes) {
      D.S.refuse("lower.limit", 0,
                 "a private, constant or local array may take 16 MiB");
      return;
    }
    while (Kind == Memory::Table && 4 * Contents.size() < Bytes) {
      const APInt At(32, 4 * Contents.size() -
                             Objects.find(Root)->second.Start.Fixed);
      const auto *Word = dyn_cast_or_null<ConstantInt>(
          ConstantFoldLoadFromConst(Global->getInitializer(), IR.getInt32Ty(),
                                    At, D.M.getDataLayout()));
      Contents.push_back(Word ? Word->getZExtValue() : 0);
    }
  }
  ArrayType *Shape = ArrayType::get(IR.getInt32Ty(), Bytes / 4);
  Value *Array = nullptr;
  if (Kind == Memory::Private)
    Array = IR.CreateAlloca(Shape);
  else if (Kind == Memory::Table)
    Array = new GlobalVariable(D.M, Shape, true, GlobalValue::InternalLinkage,
                               ConstantDataArray::get(D.Context, Contents),
                               "table");
  else
    Array = new GlobalVariable(D.M, Shape, false, GlobalValue::ExternalLinkage,
                               nullptr, "local", nullptr,
                               GlobalValue::NotThreadLocal, GroupSharedSpace);
  for (Value *Root : Together)
    Objects.find(Root)->second.Base = Array;
}

PointerShadow MemoryLowering::shadow(function_ref<Offset(const Object &)> Field,
                                     bool Moves) {
  DenseMap<Value *, Offset> Starts;
  for (const auto &[Root, O] : Objects)
    Starts[Root] = Field(O);
  return {*D.Entry, [Starts](Value *Root) { return Starts.lookup(Root); },
          Moves};
}

static void rewriteAccess(Instruction &I, WordAccess In, const Offset &At) {
  if (const auto *Store = dyn_cast<StoreInst>(&I)) {
    In.store(I.getOperand(0), At, Store->getAlign());
  } else if (const auto *Load = dyn_cast<LoadInst>(&I)) {
    I.replaceAllUsesWith(In.load(I.getType(), At, Load->getAlign()));
  } else if (const auto *Update = dyn_cast<AtomicRMWInst>(&I)) {
    I.replaceAllUsesWith(
        In.update(Update->getOperation(), At, I.getOperand(1)));
  } else {
    Value *Old = In.exchange(At, I.getOperand(1), I.getOperand(2));
    // A pattern takes only the old value out.
    for (User *Extracted : make_early_inc_range(I.users())) {
      Extracted->replaceAllUsesWith(Old);
      cast<Instruction>(Extracted)->eraseFromParent();
    }
  }
  I.eraseFromParent();
}

void MemoryLowering::rewriteAddresses(const PointerShadow &Offsets) {
  const PointerShadow Identities =
      shadow([](const Object &O) { return O.Identity; }, /*Moves=*/false);
  DenseMap<Value *, Value *> Whole;
  for (PtrToIntInst *I : Addresses) {
    IRBuilder<> IR(I);
    Value *Identity = Identities.of(I->getOperand(0)).emit(IR);
    Value *Bias = IR.CreateSelect(IR.CreateIsNull(Identity), IR.getInt32(0),
                                  IR.getInt32(AddressBias));
    Value *Low = IR.CreateAdd(Offsets.of(I->getOperand(0)).emit(IR), Bias);
    Value *High = IR.CreateShl(IR.CreateZExt(Identity, IR.getInt64Ty()), 32);
    Whole[I] = IR.CreateOr(High, IR.CreateZExt(Low, IR.getInt64Ty()));
  }
  // A narrow address has only the offset, so a test for equality takes the
  // whole.
  for (Instruction &I : instructions(D.Entry))
    if (isa<ICmpInst>(I) && cast<ICmpInst>(I).isEquality() &&
        all_of(I.operand_values(), [&](Value *V) {
          return Whole.contains(V) ||
                 (isa<ConstantInt>(V) && cast<ConstantInt>(V)->isZero());
        }))
      for (Use &Operand : I.operands())
        Operand = Whole.lookup_or(
            Operand.get(), ConstantInt::get(Type::getInt64Ty(D.Context), 0));
  for (PtrToIntInst *I : Addresses)
    I->replaceAllUsesWith(IRBuilder<>(I).CreateTrunc(Whole[I], I->getType()));
}

bool MemoryLowering::run() {
  const PointerObjects Origins(*D.Entry);
  for (Instruction &I : instructions(D.Entry))
    if (Value *Pointer = pointerOf(I);
        Pointer && !trace(I, Origins.of(Pointer)))
      return false;
  if (IRBuilder<> IR(D.Context); !D.Host.Buffers.empty())
    D.S.refuse(0, D.builder(IR).addResource(buffers()));
  // Buffers have the identities from 1.
  int64_t Identity = INT32_MIN;
  for (auto &[Root, O] : Objects) {
    O.Identity = {Identity++};
    if (O.Kind == Memory::Buffer || O.Kind == Memory::Constants)
      bindBuffer(cast<CallInst>(Root), O);
    else if (!O.Base && !D.S.isRefused())
      allocate(to_vector(Groups.members(Root)));
  }
  if (D.S.isRefused())
    return false;

  const PointerShadow Offsets =
      shadow([](const Object &O) { return O.Start; }, /*Moves=*/true);
  const PointerShadow Registers = shadow(
      [](const Object &O) { return Offset{O.Register}; }, /*Moves=*/false);
  rewriteAddresses(Offsets);
  for (const auto &[I, Roots] : Accesses) {
    const Object &O = Objects.find(Roots[0])->second;
    IRBuilder<> IR(I);
    Value *Base = O.Base;
    if (O.Kind == Memory::Buffer && Roots.size() > 1) {
      Value *Register = D.Host.Buffers.size() > 1
                            ? Registers.of(pointerOf(*I)).emit(IR)
                            : IR.getInt32(0);
      Base = D.take(
          D.builder(IR).handle(buffers(), Register, /*IsNonUniform=*/true));
    }
    if (Base)
      rewriteAccess(*I, {D, *I, O.Kind, Base}, Offsets.of(pointerOf(*I)));
  }
  return !D.S.isRefused();
}

bool lowerMemory(KernelState &D) { return MemoryLowering(D).run(); }

} // namespace opsmith::lower::detail
