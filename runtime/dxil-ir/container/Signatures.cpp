//===- Signatures.cpp - The parts ISG1, OSG1 and PSG1 ---------------------===//

#include "Parts.h"

#include "llvm/ADT/StringMap.h"

using namespace llvm;

namespace opsmith::dxil::detail {

uint32_t signatureType(ComponentType Component, unsigned Validator) {
  using C = ComponentType;
  static constexpr ComponentType Numbered[] = {
      C::U32, C::I32, C::F32, C::U16, C::I16, C::F16, C::U64, C::I64, C::F64};
  const auto *Found =
      find(Numbered, Component == C::I1 && Validator >= 5 ? C::U32 : Component);
  return Found == std::end(Numbered) ? 0 : Found - Numbered + 1;
}

static uint32_t minPrecisionOf(ComponentType Component) {
  return Component == ComponentType::F16   ? 1
         : Component == ComponentType::I16 ? 4
         : Component == ComponentType::U16 ? 5
                                           : 0;
}

namespace {

/// The part has an entry for each row of each element.
struct PartRow {
  uint32_t Stream;
  uint32_t Register;
  uint32_t Name;
  const PackedElement *Of;
  size_t Row;
};

} // namespace

static void writeSignatureRow(PartWriter &Out, const PartRow &Row,
                              const Program &P, bool IsRead) {
  const PackedElement &E = *Row.Of;
  const unsigned Shift = E.isAllocated() ? E.StartColumn & 3 : 0;
  // DXC takes a count of 0 columns for all that are left.
  const unsigned Columns = E.Columns && E.Columns < 4 ? E.Columns : 4;
  const uint32_t Mask = ((1U << Columns) - 1) << Shift & 0xF;
  const uint32_t Used = P.Validator < 5 ? (IsRead ? 0 : ~Mask)
                        : IsRead        ? E.UsageMask << Shift
                                        : ~(E.UsageMask << Shift) & 0xF;
  Out.about(escapedText(E.Name) + " " + Twine(E.Indices[Row.Row]))
      .number("the stream", Row.Stream)
      .number("the offset of the name", Row.Name)
      .number("the semantic index", E.Indices[Row.Row])
      .number("the system value",
              systemValueNumber(E.Kind, Row.Row, P.entry().Domain))
      .number("the component type", signatureType(E.Component, P.Validator))
      .number("the register", Row.Register)
      .byte("the mask of columns", Mask)
      .byte(IsRead ? "the mask of columns read"
                   : "the mask of columns never written",
            Used)
      .align()
      .number("the minimum precision",
              P.has(ShaderFlag::Native16) ? 0 : minPrecisionOf(E.Component));
}

PartWriter signaturePart(const Program &P, SignatureIndex Which) {
  constexpr size_t HeaderSize = 8;
  constexpr size_t RowSize = 32;
  const std::vector<PackedElement> &Elements = P.entry().Signatures[Which];
  size_t Count = 0;
  for (const PackedElement &E : Elements)
    Count += E.Indices.size();

  PartWriter Names;
  StringMap<uint32_t> Offsets;
  std::vector<PartRow> Rows;
  for (const PackedElement &E : Elements) {
    // Before validator 1.7, only system values share their names.
    if (!Offsets.contains(E.Name) ||
        (P.Validator < 7 && E.Kind == SemanticKind::Arbitrary)) {
      Offsets[E.Name] = HeaderSize + RowSize * Count + Names.size();
      Names.text("a semantic name", E.Name);
    }
    // Old compilers gave a mesh's outputs more indices than rows.
    const size_t Step =
        E.isAllocated() && !E.Indices.empty() ? E.Rows / E.Indices.size() : 0;
    for (size_t Row = 0; Row < E.Indices.size(); ++Row)
      Rows.push_back({E.Stream, uint32_t(E.StartRow + Step * Row),
                      Offsets[E.Name], &E, Row});
  }
  // The order of equal rows is part of the format: that of DXC's std::sort.
  std::sort(Rows.begin(), Rows.end(), [](const auto &A, const auto &B) {
    return std::tie(A.Stream, A.Register, A.Name) <
           std::tie(B.Stream, B.Register, B.Name);
  });

  PartWriter Out;
  Out.number("the count of rows", Count)
      .number("the offset of the rows", HeaderSize);
  for (const PartRow &Row : Rows)
    writeSignatureRow(Out, Row, P,
                      Which == Inputs ||
                          (Which == PatchConstants && P.Kind == Stage::Domain));
  return Out.append(Names).align(P.Validator < 7 ? 1 : 4);
}

} // namespace opsmith::dxil::detail
