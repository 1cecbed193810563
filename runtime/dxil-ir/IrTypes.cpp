//===- IrTypes.cpp - Between the types of the tables and LLVM's -----------===//

#include "IrTypes.h"
#include "Errors.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/GlobalVariable.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Operator.h"

using llvm::dyn_cast;
using llvm::StringRef;

namespace opsmith::dxil::detail {

/// The tables spell scalars as LLVM does.
static llvm::Type *scalarIn(llvm::LLVMContext &Context, StringRef Name) {
  if (unsigned Bits = 0;
      Name.consume_front("i") && !Name.getAsInteger(10, Bits))
    return llvm::Type::getIntNTy(Context, Bits);
  return Name == "half"    ? llvm::Type::getHalfTy(Context)
         : Name == "float" ? llvm::Type::getFloatTy(Context)
                           : llvm::Type::getDoubleTy(Context);
}

/// None for a type that no overload could be.
static std::optional<Type> typeOf(const Tables &T, const llvm::Type *Given) {
  if (const auto *Named = dyn_cast<llvm::StructType>(Given);
      Named && Named->hasName())
    return Type{nullptr, 0, Named->getName().str(), std::nullopt};
  const auto *Vector = dyn_cast<llvm::FixedVectorType>(Given);
  for (const TypeRow &Row : T.Types)
    if (Row.Is == Shape::Scalar &&
        scalarIn(Given->getContext(), T.Strings + Row.Name) ==
            (Vector ? Vector->getElementType() : Given))
      return Type{&Row, Vector ? Vector->getNumElements() : 0, "",
                  std::nullopt};
  return std::nullopt;
}

void Evidence::add(const llvm::Value *Operand) {
  using namespace llvm;
  Types.push_back(Operand ? Operand->getType() : nullptr);
  llvm::Type *Pointee = nullptr;
  if (const auto *Local = dyn_cast_or_null<AllocaInst>(Operand))
    Pointee = Local->getAllocatedType();
  else if (const auto *Global = dyn_cast_or_null<GlobalVariable>(Operand))
    Pointee = Global->getValueType();
  else if (const auto *Member = dyn_cast_or_null<GEPOperator>(Operand))
    Pointee = Member->getResultElementType();
  while (Pointee && Pointee->isArrayTy())
    Pointee = Pointee->getArrayElementType();
  Pointees.push_back(Pointee);
}

namespace {

/// What is known of one overload variable.
struct Binding {
  llvm::Type *To = nullptr;
  bool IsBehindPointer = false;
  std::optional<uint32_t> AddressSpace;
};

/// Binds variables by laying rows of the type table over LLVM's types.
struct Unifier {
  const Tables &T;
  llvm::MutableArrayRef<Binding> Variables;

  void unify(const TypeRow &Row, llvm::Type *Given, llvm::Type *Pointee);
  llvm::Type *argumentOf(const TypeRow &Row, llvm::Type *Given) const;
};

} // namespace

llvm::Type *Unifier::argumentOf(const TypeRow &Row, llvm::Type *Given) const {
  if (!Given->isStructTy())
    return Given;
  for (const FormRow &Form : T.Forms[Row.Forms])
    for (auto [Member, Own] :
         llvm::zip(T.Members[Form.Members], Given->subtypes()))
      if (T.Types[Member].Is == Shape::Variable)
        return Own;
  return nullptr;
}

void Unifier::unify(const TypeRow &Row, llvm::Type *Given,
                    llvm::Type *Pointee) {
  if (!Given)
    return;
  const TypeRow &Inner = T.Types[Row.Inner];
  if (Row.Is == Shape::Struct) {
    unify(Inner, argumentOf(Row, Given), nullptr);
  } else if (Row.Is == Shape::Vector) {
    unify(Inner, Given->getScalarType(), nullptr);
  } else if (Row.Is == Shape::Pointer && Inner.Is == Shape::Variable) {
    Variables[Inner.Number].IsBehindPointer = true;
    unify(Inner, Pointee, nullptr);
  } else if (Row.Is == Shape::Variable) {
    Binding &Variable = Variables[Row.Number];
    if (Given->isPointerTy() && !Variable.AddressSpace) {
      Variable.IsBehindPointer = true;
      Variable.AddressSpace = Given->getPointerAddressSpace();
    }
    if (!Variable.To)
      Variable.To = Given->isPointerTy() ? Pointee : Given;
  }
}

/// A type of \p Set, if it has but one or \p AnyWillDo.
static std::optional<Type> pick(const Tables &T, const TypeSetRow &Set,
                                bool AnyWillDo) {
  if (AnyWillDo && !Set.Scalars)
    return Type{nullptr, 0, "unknown", std::nullopt};
  if (AnyWillDo || (llvm::has_single_bit(Set.Scalars) && !Set.Vectors))
    for (const TypeRow &Row : T.Types)
      if (Row.Is == Shape::Scalar && (Set.Scalars >> Row.Number & 1))
        return Type{&Row, 0, "", std::nullopt};
  return std::nullopt;
}

Result<Signature, Refusal> inferSignature(const DialectCode &Code,
                                          const OpRow &Op, const Request &Asked,
                                          const Evidence &Shown) {
  const Tables &T = Code.Ops;
  const Span<TypeSetRow> Sets = Asked.variables();
  if (auto Refused =
          Asked.checkOverloadCount(std::max(Shown.Stated.size(), Sets.size())))
    return *Refused;
  llvm::SmallVector<Binding, 4> Variables(Sets.size());
  for (auto [Variable, Stated] : llvm::zip(Variables, Shown.Stated))
    Variable.To = Stated;
  const std::vector<uint16_t> Rows = Code.signature(Op.Opcode);
  // Operands come first, so that it is the result that disagrees with them.
  for (size_t I = 1; I <= Rows.size(); ++I) {
    const size_t At = I % Rows.size();
    Unifier{T, Variables}.unify(T.Types[Rows[At]], Shown.Types[At],
                                Shown.Pointees[At]);
  }

  std::vector<Type> Overloads;
  for (auto [Variable, Set] : llvm::zip(Variables, Sets)) {
    const bool MayGuess = Shown.GuessesPointees && Variable.IsBehindPointer;
    std::optional<Type> Bound =
        Variable.To ? typeOf(T, Variable.To) : pick(T, Set, MayGuess);
    if (!Bound)
      return Asked.refuse(
          "dxil.overload",
          (Variable.To ? "its overload cannot be " + textOf(*Variable.To)
                       : "no argument shows its overload, so name it") +
              "; it takes " + Asked.describe(Set));
    Bound->AddressSpace = Variable.AddressSpace;
    Overloads.push_back(*Bound);
  }
  return Asked.resolve(std::move(Overloads));
}

static const Struct *findStruct(const Signature &In, const std::string &Name) {
  auto Found = llvm::find_if(In.Structs,
                             [&](const Struct &S) { return S.Name == Name; });
  return Found == In.Structs.end() ? nullptr : &*Found;
}

bool matches(const Tables &T, const Signature &In, const Type &Wanted,
             const llvm::Type *Given, bool ByName) {
  if (Wanted.AddressSpace)
    return Given->isPointerTy() &&
           Given->getPointerAddressSpace() == *Wanted.AddressSpace;
  if (!Wanted.Scalar && Wanted.Name.empty())
    return Given->isVoidTy();
  const std::optional<Type> Own = typeOf(T, Given);
  if (!Own || Own->Scalar != Wanted.Scalar || Own->Size != Wanted.Size)
    return false;
  const Struct *Body = findStruct(In, Wanted.Name);
  if (!Body || (ByName && Own->Name == Wanted.Name))
    return Own->Name == Wanted.Name;
  // LLVM numbers a struct whose name another module of the context has taken.
  auto [Stem, Number] = StringRef(Own->Name).rsplit('.');
  return (Own->Name == Wanted.Name ||
          (Stem == Wanted.Name && all_of(Number, llvm::isDigit))) &&
         std::equal(Body->Members.begin(), Body->Members.end(),
                    Given->subtype_begin(), Given->subtype_end(),
                    [&](const Type &Member, const llvm::Type *Has) {
                      return matches(T, In, Member, Has);
                    });
}

llvm::Type *materialize(const Tables &T, const Signature &In,
                        const Type &Wanted, llvm::LLVMContext &Context) {
  if (Wanted.AddressSpace)
    return llvm::PointerType::get(Context, *Wanted.AddressSpace);
  if (Wanted.Scalar) {
    llvm::Type *Scalar = scalarIn(Context, T.Strings + Wanted.Scalar->Name);
    return Wanted.Size ? llvm::FixedVectorType::get(Scalar, Wanted.Size)
                       : Scalar;
  }
  if (Wanted.Name.empty())
    return llvm::Type::getVoidTy(Context);
  if (llvm::Type *Existing =
          llvm::StructType::getTypeByName(Context, Wanted.Name))
    return Existing;
  llvm::SmallVector<llvm::Type *> Members;
  if (const Struct *Body = findStruct(In, Wanted.Name))
    for (const Type &Member : Body->Members)
      Members.push_back(materialize(T, In, Member, Context));
  return llvm::StructType::create(Context, Members, Wanted.Name);
}

llvm::StructType *namedStruct(llvm::LLVMContext &Context, llvm::StringRef Name,
                              llvm::ArrayRef<llvm::Type *> Members) {
  llvm::StructType *Known = llvm::StructType::getTypeByName(Context, Name);
  return Known ? Known : llvm::StructType::create(Context, Members, Name);
}

llvm::StructType *handleType(llvm::LLVMContext &Context) {
  return namedStruct(Context, "dx.types.Handle",
                     llvm::PointerType::getUnqual(Context));
}

std::string placeName(const Tables &T, const OpRow &Op, size_t Index) {
  return Index ? T.Strings + T.Operands[Op.Operands][Index - 1].Name
               : "the result";
}

} // namespace opsmith::dxil::detail
