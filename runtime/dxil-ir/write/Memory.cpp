//===- Memory.cpp - Objects as flat arrays of scalars ---------------------===//
//
// LLVM's passes address memory by bytes, and DXIL must name a type and index
// it. So an object becomes an array of what it is accessed as.
//
//===----------------------------------------------------------------------===//

#include "Steps.h"
#include "dxil-ir/Pointers.h"
#include "dxil-ir/Tidy.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;

namespace opsmith::dxil::detail {

static constexpr uint64_t MaxObjectBytes = 1 << 24;

namespace {

/// One load, store or atomic.
struct Access {
  Instruction *I;
  unsigned PointerOperand;
  llvm::Type *Moved;
  Align Aligned;

  Value *pointer() const { return I->getOperand(PointerOperand); }
};

/// An object's accesses, and the array that replaces it.
struct Object {
  SmallVector<Access> Accesses;
  llvm::Type *Element = nullptr;
  ArrayType *Shape = nullptr;
  Value *Flat = nullptr;
};

} // namespace

static std::optional<Access> accessOf(Instruction &I) {
  if (isa<LoadInst, StoreInst>(I))
    return Access{&I, isa<StoreInst>(I), getLoadStoreType(&I),
                  getLoadStoreAlignment(&I)};
  if (const auto *Update = dyn_cast<AtomicRMWInst>(&I))
    return Access{&I, 0, I.getType(), Update->getAlign()};
  if (const auto *Swap = dyn_cast<AtomicCmpXchgInst>(&I))
    return Access{&I, 0, I.getOperand(1)->getType(), Swap->getAlign()};
  return std::nullopt;
}

static Error add(Object &To, const Access &A) {
  llvm::Type *Scalar = A.Moved->getScalarType();
  const unsigned Bits = Scalar->getScalarSizeInBits();
  if (!is_contained({16U, 32U, 64U}, Bits))
    return cannotEncode(
        *A.I, "DXIL's memory holds numbers of 16, 32 or 64 bits, not " +
                  textOf(*A.Moved));
  if (To.Element && To.Element->getScalarSizeInBits() != Bits)
    return cannotEncode(
        *A.I, "the object is also accessed as " + textOf(*To.Element) +
                  ", and DXIL has one size of element for each");
  if (A.Aligned.value() * 8 < Bits)
    return cannotEncode(*A.I,
                        "an access must be aligned to the size of its scalars");
  if (A.I->isAtomic() &&
      (isa<LoadInst, StoreInst>(A.I) || !A.Moved->isIntegerTy() || Bits == 16 ||
       A.pointer()->getType()->getPointerAddressSpace() != SharedAddressSpace))
    return cannotEncode(*A.I, "DXIL's atomics are atomicrmw and cmpxchg, on "
                              "i32 or i64 in address space 3");
  if (!To.Element || A.I->isAtomic())
    To.Element = Scalar;
  To.Accesses.push_back(A);
  return Error::success();
}

/// Null if \p Old holds addresses.
static Constant *flatContents(Constant *Old, ArrayType *Shape,
                              const DataLayout &Layout) {
  llvm::Type *Element = Shape->getElementType();
  SmallVector<Constant *> Elements;
  for (uint64_t I = 0; I < Shape->getNumElements(); ++I) {
    Elements.push_back(ConstantFoldLoadFromConst(
        Old, Element, APInt(64, I * Layout.getTypeAllocSize(Element)), Layout));
    if (!isa_and_nonnull<ConstantData>(Elements.back()))
      return nullptr;
  }
  return ConstantArray::get(Shape, Elements);
}

static Error allocate(WriteJob &Job, Value &Old, Object &New) {
  const DataLayout &Layout = Job.M.getDataLayout();
  Instruction &First = *New.Accesses.front().I;
  auto *Global = dyn_cast<GlobalVariable>(&Old);
  const std::optional<TypeSize> Bytes =
      Global ? Layout.getTypeAllocSize(Global->getValueType())
             : cast<AllocaInst>(Old).getAllocationSize(Layout);
  if (!Bytes || *Bytes == 0 || *Bytes > MaxObjectBytes)
    return cannotEncode(
        First, "an object must have a fixed size, from 1 byte to 16 MiB");
  const uint64_t Unit = Layout.getTypeAllocSize(New.Element);
  New.Shape =
      ArrayType::get(New.Element, divideCeil(Bytes->getFixedValue(), Unit));
  if (!Global) {
    New.Flat = new AllocaInst(New.Shape, 0, nullptr, Align(Unit), "",
                              First.getFunction()->front().begin());
    return Error::success();
  }

  const bool IsShared = Global->getAddressSpace() == SharedAddressSpace;
  Constant *Contents =
      Global->hasInitializer() ? Global->getInitializer() : nullptr;
  if (IsShared) {
    if (Contents && !isa<UndefValue>(Contents))
      return cannotEncode(First,
                          "group-shared memory cannot have an initializer");
    Contents = nullptr;
    const uint64_t Stored = New.Element->getScalarSizeInBits() / 8;
    Job.SharedBytes += New.Shape->getNumElements() *
                       (Stored == 2 && !Job.IsNative16 ? 4 : Stored);
  } else {
    Contents = Contents ? flatContents(Contents, New.Shape, Layout) : nullptr;
    if (Global->getAddressSpace() != 0 || !Contents)
      return cannotEncode(First, "a global must be in address space 3, or in 0 "
                                 "with numbers for its initializer");
  }
  auto *Flat = new GlobalVariable(
      Job.M, New.Shape, Global->isConstant() && !IsShared,
      IsShared ? GlobalValue::ExternalLinkage : GlobalValue::InternalLinkage,
      Contents, "", nullptr, GlobalValue::NotThreadLocal,
      Global->getAddressSpace());
  Flat->setAlignment(Align(Unit));
  New.Flat = Flat;
  New.Flat->takeName(Global);
  if (!New.Flat->hasName())
    New.Flat->setName("memory");
  return Error::success();
}

static Error rewrite(const Object &In, const Access &A, Offset At) {
  IRBuilder<> IR(A.I);
  const DataLayout &Layout = A.I->getDataLayout();
  const unsigned Unit = Layout.getTypeAllocSize(In.Element);
  const auto *Vector = dyn_cast<FixedVectorType>(A.Moved);
  Value *Loaded = UndefValue::get(A.Moved);
  for (unsigned Lane = 0; Lane < (Vector ? Vector->getNumElements() : 1);
       ++Lane, At.Fixed += Unit) {
    Value *Index = At.emit(IR, Unit);
    if (const auto *Fixed = dyn_cast<ConstantInt>(Index);
        Fixed && Fixed->getZExtValue() >= In.Shape->getNumElements())
      return cannotEncode(*A.I, "the access is outside its object");
    // The builder would fold this into a constant expression.
    Value *Pointer = IR.Insert(
        GetElementPtrInst::Create(In.Shape, In.Flat, {IR.getInt32(0), Index}));
    if (A.I->isAtomic()) {
      A.I->setOperand(A.PointerOperand, Pointer);
      return Error::success();
    }
    if (isa<StoreInst>(A.I)) {
      Value *Part = Vector ? IR.CreateExtractElement(A.I->getOperand(0),
                                                     IR.getInt32(Lane))
                           : A.I->getOperand(0);
      IR.CreateAlignedStore(IR.CreateBitCast(Part, In.Element), Pointer,
                            Align(Unit));
      continue;
    }
    Value *Part =
        IR.CreateBitCast(IR.CreateAlignedLoad(In.Element, Pointer, Align(Unit)),
                         A.Moved->getScalarType());
    Loaded =
        Vector ? IR.CreateInsertElement(Loaded, Part, IR.getInt32(Lane)) : Part;
  }
  if (isa<LoadInst>(A.I))
    A.I->replaceAllUsesWith(Loaded);
  A.I->eraseFromParent();
  return Error::success();
}

static bool isUsedOnlyIn(const Value *Root, const Function &F) {
  return all_of(Root->users(), [&](const User *By) {
    const auto *I = dyn_cast<Instruction>(By);
    return I ? I->getFunction() == &F
             : isa<ConstantExpr>(By) && isUsedOnlyIn(By, F);
  });
}

/// Whether DXIL cannot have \p Step, or the type that it indexes.
static bool isForeignStep(const GetElementPtrInst &Step) {
  const llvm::Type *Indexed = Step.getSourceElementType();
  return Indexed->isIntegerTy(8) ||
         (Indexed->isArrayTy() && Indexed->getArrayElementType()->isArrayTy());
}

namespace {

/// Chooses the objects to flatten. One that other code sees must keep its type.
class FlatChoice {
public:
  FlatChoice(const WriteJob &Job, Function &F, const PointerObjects &Origins)
      : IsPlain(Job.IsPlain) {
    for (Instruction &I : instructions(F))
      note(I, Origins);
    Chosen.remove_if([&](const Value *Root) {
      const auto *Global = dyn_cast<GlobalVariable>(Root);
      const bool IsOwn =
          Global ? Global->hasLocalLinkage() ||
                       (!Job.IsLibrary &&
                        Global->getAddressSpace() == SharedAddressSpace)
                 : isa<AllocaInst>(Root);
      return !IsOwn || Passed.contains(Root) || !isUsedOnlyIn(Root, F);
    });
  }

  bool isEmpty() const { return !IsPlain && Chosen.empty(); }
  bool takes(ArrayRef<Value *> Roots) const {
    const auto &Listed = IsPlain ? Passed : Chosen;
    return any_of(Roots, [&](const Value *Root) {
             return Listed.contains(Root);
           }) != IsPlain;
  }

private:
  void note(Instruction &I, const PointerObjects &Origins) {
    if (auto *Step = dyn_cast<GetElementPtrInst>(&I);
        Step && !IsPlain && isForeignStep(*Step))
      Chosen.insert_range(Origins.of(Step));
    if (auto *Call = dyn_cast<CallInst>(&I))
      for (Value *Argument : Call->args())
        if (Argument->getType()->isPointerTy())
          Passed.insert_range(Origins.of(Argument));
  }

  bool IsPlain;
  SmallPtrSet<const Value *, 8> Passed, Chosen;
};

} // namespace

Error flattenMemory(WriteJob &Job, Function &F) {
  if (Job.IsPlain)
    sweep(F);
  const PointerObjects Origins(F);
  const FlatChoice Choice(Job, F, Origins);
  if (Choice.isEmpty())
    return Error::success();
  MapVector<Value *, Object> Objects;
  for (Instruction &I : instructions(F)) {
    if (I.getType()->isPtrOrPtrVectorTy() && I.getType()->isVectorTy())
      return cannotEncode(I, "DXIL has no vectors of pointers");
    const std::optional<Access> A = accessOf(I);
    if (!A)
      continue;
    const SmallVector<Value *, 2> Roots = Origins.of(A->pointer());
    if (!Choice.takes(Roots))
      continue;
    if (Roots.size() != 1 || !isa<AllocaInst, GlobalVariable>(Roots[0]))
      return cannotEncode(
          I, "its pointer must lead back to one alloca or global variable");
    if (Error Refused = add(Objects[Roots[0]], *A))
      return Refused;
  }
  const PointerShadow Offsets(
      F, [](Value *) { return Offset(); }, /*Moves=*/true);
  for (auto &[Old, New] : Objects) {
    if (Error Refused = allocate(Job, *Old, New))
      return Refused;
    for (const Access &A : New.Accesses)
      if (Error Refused = rewrite(New, A, Offsets.of(A.pointer())))
        return Refused;
  }
  sweep(F);
  return Error::success();
}

} // namespace opsmith::dxil::detail
