//===- DxilTypes.cpp - The types of DXIL signatures -----------------------===//

#include "model/DxilTypes.h"

using namespace llvm;

namespace opsmith::tblgen {

uint32_t variablesOf(const DxilType &T) {
  if (T.Shape == "Variable")
    return 1U << T.Number;
  return T.Inner ? variablesOf(*T.Inner) : 0;
}

DxilTypeReader::DxilTypeReader(Builder &B) : B(B) {
  for (const Record *R : B.In.all("DxilType"))
    if (!R->isAnonymous())
      read(R);
}

uint32_t DxilTypeReader::scalarMask(const Record *R, StringRef Field) {
  uint32_t Mask = 0;
  for (const Record *Scalar : B.In.defs(R, Field))
    Mask |= 1U << read(Scalar)->Number % 32;
  return Mask;
}

const DxilFamily *DxilTypeReader::readFamily(const Record *R) {
  if (!R || Families.contains(R))
    return Families.lookup(R);
  DxilFamily Family;
  for (const Record *Form : B.In.defs(R, "forms")) {
    DxilForm Read{B.In.text(Form, "name"),
                  {},
                  scalarMask(Form, "scalars"),
                  B.In.bit(Form, "forVectors"),
                  B.In.bit(Form, "forNative16")};
    for (const Record *Member : B.In.defs(Form, "members")) {
      Read.Members.push_back(read(Member));
      if (variablesOf(*Read.Members.back()) > 1)
        B.In.error(Reader::at(Form), "a struct has one argument, T0",
                   "use no other overload variable among its members");
    }
    Family.Forms.push_back(std::move(Read));
  }
  return Families[R] = &B.Out->Dxil.Families.emplace_back(std::move(Family));
}

void DxilTypeReader::readShape(const Record *R, DxilType &T) {
  if (R->getValue("inner"))
    T.Inner = read(B.In.def(R, "inner"));
  if (R->isSubClassOf("ScalarType")) {
    T.Shape = "Scalar";
    T.Name = B.In.text(R, "name");
    T.Suffix = B.In.text(R, "suffix");
    T.Number = ScalarCount++;
    if (ScalarCount > 32)
      B.In.error(Reader::at(R), "too many scalar types", "the limit is 32");
  } else if (R->isSubClassOf("OverloadVar")) {
    T.Shape = "Variable";
    T.Number = B.In.integer(R, "index", 0, 3);
  } else if (R->isSubClassOf("PointerTo")) {
    T.Shape = "Pointer";
    T.Number = B.In.integer(R, "addressSpace", 0, 0xFFFF);
  } else if (R->isSubClassOf("VectorOf")) {
    T.Shape = "Vector";
    T.Number = B.In.integer(R, "size", 1, 0xFFFF);
  } else if (R->isSubClassOf("ElementOf")) {
    T.Shape = "Element";
  } else if (R->isSubClassOf("SameShape")) {
    T.Shape = "SameShape";
    T.Scalar = read(B.In.def(R, "scalar"));
  } else if (R->isSubClassOf("StructOf")) {
    T.Shape = "Struct";
    T.Family = readFamily(B.In.def(R, "family"));
  } else if (R->getName() == "Void") {
    T.Shape = "Void";
  } else {
    B.In.error(Reader::at(R), "this type has no shape",
               "derive it from ScalarType, Struct, PointerTo or VectorOf");
  }
}

const DxilType *DxilTypeReader::read(const Record *R) {
  if (!R)
    return &StandIn;
  auto [Found, Fresh] = Types.try_emplace(R, nullptr);
  if (!Fresh && !Found->second)
    B.In.error(Reader::at(R), "this type contains itself",
               "use PointerTo<I8> for an opaque member");
  if (!Fresh)
    return Found->second ? Found->second : &StandIn;

  DxilType T;
  T.Label = B.In.text(R, "label") + "Ty";
  B.In.checkIdentifier(Reader::at(R), T.Label);
  readShape(R, T);
  // Two spellings of one type, such as ResRet<T0> and its StructOf, are one.
  auto Key = [](const DxilType &X) {
    return std::tie(X.Label, X.Shape, X.Inner, X.Scalar, X.Family, X.Number);
  };
  for (const DxilType &Old : B.Out->Dxil.Types)
    if (Key(Old) == Key(T))
      return Types[R] = &Old;
  Labels.claim(B.In, T.Label, Reader::at(R), "type label '" + T.Label + "'",
               "give one of them another label");
  return Types[R] = &B.Out->Dxil.Types.emplace_back(std::move(T));
}

} // namespace opsmith::tblgen
