//===- RuntimeTables.cpp - The tables of the part RDAT --------------------===//

#include "RuntimeTables.h"

using namespace llvm;

namespace opsmith::dxil::detail {

uint32_t RuntimeTables::pooled(RuntimeTable In, const PartWriter &Item) {
  Table &Pool = Tables[In];
  auto [Found, IsNew] =
      Pool.Known.try_emplace(Item.bytes(), Pool.Contents.size());
  if (IsNew)
    Pool.Contents.append(Item);
  return Found->second;
}

uint32_t RuntimeTables::string(StringRef Text) {
  return pooled(RuntimeTable::Strings, PartWriter().text("a string", Text));
}

uint32_t RuntimeTables::list(ArrayRef<uint32_t> Items) {
  PartWriter List;
  List.number("the length of a list", Items.size());
  for (const uint32_t Item : Items)
    List.number("an item of a list", Item);
  return pooled(RuntimeTable::Lists, List) / 4;
}

uint32_t RuntimeTables::bytes(StringRef Data) {
  return pooled(RuntimeTable::Bytes,
                PartWriter().data("a root signature", Data));
}

uint32_t RuntimeTables::record(RuntimeTable In, PartWriter Fields) {
  Table &Into = Tables[In];
  auto [Found, IsNew] =
      Into.Known.try_emplace(Fields.align().bytes(), Into.Records);
  if (!IsNew && SharesRecords)
    return Found->second;
  Into.Contents.append(Fields);
  return Into.Records++;
}

PartWriter RuntimeTables::finish() const {
  using T = RuntimeTable;
  static constexpr RuntimeTable Order[] = {
      T::Strings,        T::Resources,  T::Functions, T::Lists,
      T::Bytes,          T::Subobjects, T::NodeIds,   T::NodeAttributes,
      T::PortAttributes, T::Ports,      T::Nodes,     T::Elements,
      T::Vertex,         T::Pixel,      T::Hull,      T::Domain,
      T::Geometry,       T::Compute,    T::Mesh,      T::Amplification};
  PartWriter Body;
  SmallVector<size_t> Offsets;
  for (const RuntimeTable Kind : Order) {
    auto Found = Tables.find(Kind);
    if (Found == Tables.end() || !Found->second.Contents.size())
      continue;
    const auto &[Contents, Known, Records] = Found->second;
    Offsets.push_back(Body.size());
    Body.about("table " + Twine(uint32_t(Kind)))
        .number("the kind", uint32_t(Kind))
        .number("the size", alignTo(Contents.size(), 4) + (Records ? 8 : 0));
    if (Records)
      Body.number("the count of records", Records)
          .number("the size of a record", Contents.size() / Records);
    Body.append(Contents).align();
  }
  PartWriter Out;
  Out.number("the version", 0x10).number("the count of tables", Offsets.size());
  for (const size_t Offset : Offsets)
    Out.number("the offset of a table", 8 + 4 * Offsets.size() + Offset);
  return Out.append(Body);
}

StringRef runtimeTableIn(StringRef Part, RuntimeTable Wanted) {
  const size_t Count = std::min<size_t>(wordAt(Part, 4), Part.size() / 4);
  for (size_t I = 0; I < Count; ++I)
    if (const StringRef Table = Part.substr(wordAt(Part, 8 + 4 * I));
        wordAt(Table, 0) == uint32_t(Wanted))
      return Table.substr(8, wordAt(Table, 4));
  return {};
}

} // namespace opsmith::dxil::detail
