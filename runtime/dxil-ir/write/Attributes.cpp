//===- Attributes.cpp - The bitcode records of functions' attributes ------===//

#include "Record.h"

#include "llvm/Bitcode/LLVMBitCodes.h"

using namespace llvm;
using namespace llvm::bitc;

namespace opsmith::dxil::detail {

using KindIf = std::pair<bool, AttributeKindCodes>;

static Record &addKinds(Record &Group, std::initializer_list<KindIf> Kinds) {
  for (auto [Has, Kind] : Kinds)
    if (Has)
      Group.add(/*without a value*/ 0, Kind);
  return Group;
}

static Record functionGroup(const Function &F) {
  using A = llvm::Attribute;
  const bool IsPure = F.doesNotAccessMemory();
  Record Group{PARAMATTR_GRP_CODE_ENTRY, {AttributeList::FunctionIndex}};
  addKinds(Group, {{F.hasFnAttribute(A::AlwaysInline), ATTR_KIND_ALWAYS_INLINE},
                   {F.onlyAccessesArgMemory() && !IsPure, ATTR_KIND_ARGMEMONLY},
                   {F.cannotDuplicate(), ATTR_KIND_NO_DUPLICATE},
                   {F.hasFnAttribute(A::NoInline), ATTR_KIND_NO_INLINE},
                   {F.doesNotReturn(), ATTR_KIND_NO_RETURN},
                   {F.doesNotThrow(), ATTR_KIND_NO_UNWIND},
                   {IsPure, ATTR_KIND_READ_NONE},
                   {F.onlyReadsMemory() && !IsPure, ATTR_KIND_READ_ONLY}});
  for (const llvm::Attribute Held : F.getAttributes().getFnAttrs()) {
    if (!Held.isStringAttribute())
      continue;
    const StringRef Value = Held.getValueAsString();
    Group.add(Value.empty() ? 3 : 4).addText(Held.getKindAsString()).add(0);
    if (!Value.empty())
      Group.addText(Value).add(0);
  }
  return Group;
}

/// Of the result, at \p Index 0, or of a parameter.
static Record valueGroup(AttributeSet Held, unsigned Index) {
  using A = llvm::Attribute;
  Record Group{PARAMATTR_GRP_CODE_ENTRY, {Index}};
  addKinds(Group,
           {{Held.hasAttribute(A::ByVal), ATTR_KIND_BY_VAL},
            {Held.hasAttribute(A::NoAlias), ATTR_KIND_NO_ALIAS},
            {capturesNothing(Held.getCaptureInfo()), ATTR_KIND_NO_CAPTURE},
            {Held.hasAttribute(A::ReadNone), ATTR_KIND_READ_NONE},
            {Held.hasAttribute(A::ReadOnly), ATTR_KIND_READ_ONLY},
            {Held.hasAttribute(A::SExt), ATTR_KIND_S_EXT},
            {Held.hasAttribute(A::StructRet), ATTR_KIND_STRUCT_RET},
            {Held.hasAttribute(A::ZExt), ATTR_KIND_Z_EXT}});
  if (const uint64_t Bytes = Held.getDereferenceableBytes())
    Group.add(/*with a number*/ 1, ATTR_KIND_DEREFERENCEABLE, Bytes);
  return Group;
}

uint64_t AttributeRecords::add(const Function &F) {
  const AttributeList All = F.getAttributes();
  Records Own = {valueGroup(All.getRetAttrs(), 0)};
  for (unsigned I = 0; I < F.arg_size(); ++I)
    Own.push_back(valueGroup(All.getParamAttrs(I), I + 1));
  Own.push_back(functionGroup(F));

  Record List{PARAMATTR_CODE_ENTRY};
  for (Record &Group : Own) {
    if (Group.Fields.size() == 1)
      continue;
    auto [Found, IsNew] = GroupIds.try_emplace(Group.Fields, Groups.size() + 1);
    List.add(Found->second);
    if (!IsNew)
      continue;
    Group.Fields.insert(Group.Fields.begin(), Found->second);
    Groups.push_back(std::move(Group));
  }
  if (List.Fields.empty())
    return 0;
  auto [Found, IsNew] = ListIds.try_emplace(List.Fields, Lists.size() + 1);
  if (IsNew)
    Lists.push_back(std::move(List));
  return Found->second;
}

} // namespace opsmith::dxil::detail
