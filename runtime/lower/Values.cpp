//===- Values.cpp - Constants, composites, and the way to a pattern -------===//

#include "Producer.h"
#include "Translator.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;

namespace opsmith::lower::detail {

bool Translator::spend(uint64_t Count, Ref Inst) {
  P.Spent += Count;
  if (P.Spent > 4 * MaxInstructions)
    S.refuse("lower.limit", Inst,
             "the kernel's instructions and their scalars are more than " +
                 Twine(4 * MaxInstructions));
  return !S.isRefused();
}

SmallVector<Type *, 4> Translator::carriers(const Shape &T, Ref Inst) {
  SmallVector<Type *, 4> Found;
  if (spend(T.Leaves, Inst))
    T.forEachLeaf([&](Lane Leaf, uint64_t) {
      Found.push_back(carrierOf(Leaf, F.getContext()));
    });
  return Found;
}

bool Translator::fits(const Lanes &Leaves, const Shape &T, Ref Inst) {
  if (!S.isRefused() &&
      !equal(map_range(Leaves, [](Value *V) { return V->getType(); }),
             carriers(T, Inst)))
    S.malformed(Inst, "its operands do not make a value of its type, " +
                          Shapes::spell(T));
  return !S.isRefused();
}

Lanes Translator::valueOf(Ref Value, Ref User) {
  if (!Values.contains(Value) && !S.M.Entries[Value].Function &&
      S.Q.type(Value)) {
    if (Depth >= MaxNesting) {
      S.refuse("lower.limit", Value,
               "a constant may nest " + Twine(MaxNesting) + " deep");
      return {};
    }
    const SaveAndRestore Deeper(Depth, Depth + 1);
    const SaveAndRestore Outer(Current, Value);
    const IRBuilderBase::InsertPointGuard Back(IR);
    IR.SetInsertPoint(Prologue);
    translate(Value);
  }
  const auto Found = Values.find(Value);
  if (Found == Values.end())
    S.malformed(User, "%" + Twine(S.M.resultId(Value)) +
                          " is no value that comes before it in its function");
  return Found != Values.end() && spend(Found->second.size() / 4, User)
             ? Found->second
             : Lanes();
}

Value *Translator::scalar(Operands Of, unsigned Position,
                          bool (Type::*Is)() const) {
  const Lanes Leaves = operand(Of, Position);
  if (Leaves.size() == 1 && (Leaves[0]->getType()->*Is)())
    return Leaves[0];
  S.malformed(Of.Inst,
              "operand " + Twine(Position + 1) + " has the wrong type");
  return nullptr;
}

Lanes Translator::applyPattern(Ref Inst) {
  if (testsTopBits(S, Inst)) {
    const Lanes Integers = operand({Inst}, 0);
    return Integers.empty() ? Lanes()
                            : Lanes{testTopBits(S, Inst, IR, Integers)};
  }
  const Shape &Gives = P.Types.ofValue(Inst);
  const std::optional<Match> Found = match(P.D, P.Types, Inst);
  if (!Found) {
    std::vector<std::string> Takes;
    if (const auto Decoded = S.Read.decode(Inst - 1))
      for (const spirv::Operand &O : Decoded->Operands)
        if (const Ref Used =
                O.Is == spirv::Operand::Id ? S.M.Definitions.get(O.Value) : 0;
            S.Q.type(Used))
          Takes.push_back(Shapes::spell(P.Types.ofValue(Used)));
    S.refuse("lower.pattern", Inst,
             "no pattern lowers it from (" + join(Takes, ", ") + ") to " +
                 Shapes::spell(Gives) + " with these operands and decorations");
    return {};
  }
  const Tables &T = S.Code.Rows;
  const auto Inputs = map_to_vector(
      T.Inputs[T.Patterns[Found->Pattern].Inputs],
      [&](const InputRow &Input) { return operand({Inst}, Input.Position); });
  Lanes Made = spend(Gives.Leaves, Inst) ? expand(P.D, IR, Inst, *Found, Inputs)
                                         : Lanes();
  // A body may give one lane for all, or more than the result keeps.
  if (Made.size() == 1 || Made.size() > Gives.Leaves)
    Made.resize(Gives.Leaves, Made[0]);
  return Made;
}

Lanes Translator::constant(Ref Inst, Role Plays) {
  const APInt Bits(64, Plays == Role::Constant
                           ? Make_64(S.Q.word(Inst, 1), S.Q.word(Inst, 0))
                           : Plays == Role::True);
  const Shape &T = P.Types.ofValue(Inst);
  if (Plays != Role::Zero && (T.Length || T.Lanes > Lane::F64))
    S.malformed(Inst, "its type must be a scalar");
  return map_to_vector<4>(carriers(T, Inst), [&](Type *Leaf) -> Value * {
    return Leaf->isPointerTy()
               ? Constant::getNullValue(Leaf)
               : IR.CreateBitCast(
                     IR.getInt(Bits.trunc(Leaf->getScalarSizeInBits())), Leaf);
  });
}

/// The part of operand \p Whole that the literals after it name.
std::optional<Member> Translator::partOf(Operands Of, unsigned Whole) {
  Member Part{&shapeAt(Of, Whole)};
  for (unsigned At = Of.First + Whole + 1; At < S.Q.size(Of.Inst); ++At) {
    const std::optional<Member> Inner = Part.Of->member(S.Q.word(Of.Inst, At));
    if (!Inner) {
      S.malformed(Of.Inst, "an index is past the end of its composite");
      return std::nullopt;
    }
    Part = {Inner->Of, 0, Part.FirstLeaf + Inner->FirstLeaf};
  }
  return S.isRefused() ? std::nullopt : std::optional(Part);
}

Lanes Translator::shuffle(Operands Of) {
  Lanes Both = operand(Of, 0);
  append_range(Both, operand(Of, 1));
  Lanes Made;
  for (unsigned At = Of.First + 2; At < S.Q.size(Of.Inst) && !Both.empty();
       ++At) {
    const uint32_t Index = S.Q.word(Of.Inst, At);
    Made.push_back(Index < Both.size()
                       ? Both[Index]
                       : Constant::getNullValue(Both[0]->getType()));
  }
  return Made;
}

Lanes Translator::select(Operands Of) {
  const Lanes Tests = operand(Of, 0);
  Lanes Made = operand(Of, 1);
  const Lanes IfFalse = operand(Of, 2);
  if (shapeAt(Of, 0).Lanes != Lane::I1)
    S.malformed(Of.Inst, "its condition must be Boolean");
  if (!fits(Made, P.Types.ofValue(Of.Inst), Of.Inst) ||
      !fits(IfFalse, P.Types.ofValue(Of.Inst), Of.Inst))
    return {};
  for (auto [Index, Leaf] : enumerate(Made))
    Leaf = IR.CreateSelect(Tests[Index % Tests.size()], Leaf, IfFalse[Index]);
  return Made;
}

Lanes Translator::bitcast(Operands Of) {
  Lanes From = operand(Of, 0);
  const Shape &Was = shapeAt(Of, 0);
  const Shape &Is = P.Types.ofValue(Of.Inst);
  const SmallVector<Type *, 4> To = carriers(Is, Of.Inst);
  if (S.isRefused() || Was.Declared == Is.Declared ||
      (Was.Lanes == Lane::Address && Is.Lanes == Lane::Address))
    return From;
  if (Was.Lanes > Lane::F64 || Is.Lanes > Lane::F64) {
    S.refuse("lower.pointer", Of.Inst,
             "the bits of a pointer, an image or a sampler cannot be traced");
    return {};
  }
  const unsigned FromBits = From[0]->getType()->getScalarSizeInBits();
  const unsigned ToBits = To[0]->getScalarSizeInBits();
  if (FromBits * From.size() != ToBits * To.size())
    return {};
  Lanes Made;
  IntegerType *Wide = IR.getIntNTy(std::max(FromBits, ToBits));
  for (uint64_t Start = 0; Start < ToBits * To.size(); Start += ToBits) {
    Value *Bits = nullptr;
    for (uint64_t At = Start; At < Start + ToBits; At += FromBits) {
      Value *Part = IR.CreateZExt(
          IR.CreateBitCast(From[At / FromBits], IR.getIntNTy(FromBits)), Wide);
      Part = IR.CreateShl(IR.CreateLShr(Part, At % FromBits), At - Start);
      Bits = Bits ? IR.CreateOr(Bits, Part) : Part;
    }
    Made.push_back(
        IR.CreateBitCast(IR.CreateTrunc(Bits, IR.getIntNTy(ToBits)), To[0]));
  }
  return Made;
}

Lanes Translator::compute(Operands Of, Role Plays) {
  Lanes Made;
  switch (Plays) {
  case Role::Construct:
    for (unsigned Position = 0; Of.First + Position < S.Q.size(Of.Inst);
         ++Position)
      append_range(Made, operand(Of, Position));
    return Made;
  case Role::Extract:
    Made = operand(Of, 0);
    if (const std::optional<Member> Part = partOf(Of, 0))
      return Lanes(ArrayRef(Made).slice(Part->FirstLeaf, Part->Of->Leaves));
    return {};
  case Role::Insert: {
    const Lanes New = operand(Of, 0);
    Made = operand(Of, 1);
    if (const std::optional<Member> Part = partOf(Of, 1);
        Part && fits(New, *Part->Of, Of.Inst))
      llvm::copy(New, Made.begin() + Part->FirstLeaf);
    return Made;
  }
  case Role::Shuffle:
    return shuffle(Of);
  case Role::Select:
    return select(Of);
  case Role::Copy:
    return operand(Of, 0);
  case Role::Bitcast:
    return bitcast(Of);
  case Role::Chain:
  case Role::ElementChain:
    return {chain(Of, Plays == Role::ElementChain)};
  default:
    if (!Of.First)
      return applyPattern(Of.Inst);
    S.refuse(
        "lower.pattern", Of.Inst,
        "only casts, access chains and composite operations can be constants");
    return {};
  }
}

void Translator::translate(Ref Inst) {
  const Role Plays = S.roleOf(Inst);
  if (Plays == Role::Ignored)
    return;
  if (!S.M.Entries[Inst].Block && (Plays == Role::Phi || Plays == Role::Call)) {
    S.malformed(Inst, "it must be in a block");
    return;
  }
  const Shape &T = P.Types.ofValue(Inst);
  Lanes Made;
  if (is_contained({Role::Constant, Role::True, Role::Zero}, Plays)) {
    Made = constant(Inst, Plays);
  } else if (Plays == Role::ConstantOp) {
    Made = compute({Inst, 1}, S.Code.Rows.RoleOf(0, S.Q.word(Inst, 0)));
  } else if (Plays == Role::Variable) {
    Made = {variable(Inst)};
  } else if (Plays == Role::Load) {
    Value *From = scalar({Inst}, 0, &Type::isPointerTy);
    Made = load(T, From, alignmentAt(Inst, 1, T.Align), Inst);
  } else if (Plays == Role::Store) {
    Value *To = scalar({Inst}, 0, &Type::isPointerTy);
    const Shape &Stored = shapeAt({Inst}, 1);
    store(operand({Inst}, 1), Stored, To, alignmentAt(Inst, 2, Stored.Align),
          Inst);
  } else if (Plays == Role::CopyMemory || Plays == Role::CopySized) {
    translateCopy(Inst, Plays == Role::CopySized);
  } else if (Plays == Role::Call) {
    Made = translateCall(Inst);
  } else if (Plays == Role::Phi) {
    Made = map_to_vector<4>(carriers(T, Inst), [&](Type *Leaf) -> Value * {
      return IR.CreatePHI(Leaf, 2);
    });
    Phis.push_back(Inst);
  } else {
    Made = compute({Inst}, Plays);
  }
  if (fits(Made, T, Inst))
    Values[Inst] = std::move(Made);
}

} // namespace opsmith::lower::detail
