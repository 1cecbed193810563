//===- Enums.cpp - Operand kinds, enums and their cases -------------------===//

#include "model/Builder.h"
#include "opsmith/spirv/Schema.h"

using namespace llvm;

namespace opsmith::tblgen {

static void readKind(Builder &B, const Record *R) {
  static const std::vector<std::string> Categories = {
      "Id",           "Result", "ResultType",  "Integer",
      "Float",        "String", "TypedNumber", "ExtInstNumber",
      "OpcodeNumber", "Pair",   "ValueEnum",   "BitEnum"};
  Kind &K = B.Out->Kinds.emplace_back();
  B.Kinds[R] = &K;
  K.IsDxil = R->isSubClassOf("DxilEnum");
  K.Name = B.In.name(R, K.IsDxil ? "DX_" : "");
  K.IsEnum = R->isSubClassOf("Enum");
  K.IsMask = K.IsEnum && B.In.bit(R, "isMask");
  if (K.IsEnum) {
    K.Category = K.IsMask ? "BitEnum" : "ValueEnum";
    return;
  }
  K.Category = B.In.text(R, "category");
  if (!is_contained(Categories, K.Category))
    B.In.error(Reader::at(R), "unknown category '" + K.Category + "'",
               suggest(K.Category, Categories));
}

void readEnums(Builder &B) {
  for (const Record *R : B.In.all("OperandKind"))
    readKind(B, R);
  for (const Record *R : B.In.all("Enum"))
    if (!B.Kinds.contains(R))
      readKind(B, R);

  Claims<std::pair<const Kind *, uint32_t>> Values;
  Claims<std::pair<const Kind *, std::string>> Names;
  for (const Record *R : B.In.all("Case")) {
    const Record *KindRecord = B.In.def(R, "kind");
    Kind *K = B.Kinds.lookup(KindRecord);
    if (!K)
      continue;
    Place At = Reader::at(R);
    Case &C = B.Out->Cases.emplace_back();
    B.Cases[R] = &C;
    C.Of = K;
    C.Name = B.In.name(R, KindRecord->getName() + "_");
    C.Value = B.In.integer(R, "value", 0, UINT32_MAX);
    if (!K->IsDxil && !K->IsMask && C.Value == spirv::detail::NoEnumerant)
      B.In.error(At, "the value 0x7FFFFFFF is reserved",
                 "it stands for no enumerant; choose another");
    if (R->isSubClassOf("Available"))
      C.Aliases = B.In.texts(R, "aliases");
    Values.claim(B.In, {K, C.Value}, At,
                 "value " + Twine(C.Value) + " in " + K->Name,
                 "for a second name, set 'aliases' on the first");
    for (const std::string &Name :
         concat<const std::string>(ArrayRef(C.Name), ArrayRef(C.Aliases))) {
      B.In.checkIdentifier(At, Name);
      Names.claim(B.In, {K, Name}, At, "name '" + Name + "' in " + K->Name,
                  "rename one of them");
    }
    K->Cases.push_back(&C);
  }
  for (Kind &K : B.Out->Kinds)
    sort(K.Cases,
         [](const Case *L, const Case *R) { return L->Value < R->Value; });
}

} // namespace opsmith::tblgen
