//===- Packing.cpp - Giving the elements of a signature their registers ---===//
//
// Elements share a register only if they are of one class, interpolation mode
// and width. That is never wrong, though DXIL allows some tighter packings.
//
//===----------------------------------------------------------------------===//

#include "Entries.h"
#include "dxil-ir/Errors.h"

#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace opsmith::dxil::detail {

static constexpr uint32_t SignatureRegisters = 32;
static constexpr uint32_t RegisterColumns = 4;

namespace {

/// The registers of one stream.
class RegisterFile {
public:
  /// Elements with equal keys may share a register.
  using Key = std::tuple<int, InterpolationMode, bool>;

  bool fits(const PackedElement &E, const Key &Own) const {
    return E.StartRow + E.Rows <= SignatureRegisters &&
           E.StartColumn + E.Columns <= RegisterColumns &&
           all_of(ArrayRef(Rows).slice(E.StartRow, E.Rows), [&](const Row &R) {
             return !R.Taken || (R.Holds == Own && !(R.Taken & maskOf(E)));
           });
  }
  void take(const PackedElement &E, const Key &Own) {
    for (Row &R : MutableArrayRef(Rows).slice(E.StartRow, E.Rows))
      R = {R.Taken | maskOf(E), Own};
  }
  /// Moves \p E to the first place that fits and is not left of \p Column.
  bool place(PackedElement &E, const Key &Own, int32_t Column) const {
    for (E.StartRow = 0; E.StartRow < int32_t(SignatureRegisters); ++E.StartRow)
      for (E.StartColumn = Column; E.StartColumn < int32_t(RegisterColumns);
           ++E.StartColumn)
        if (fits(E, Own))
          return true;
    return false;
  }

private:
  struct Row {
    uint32_t Taken = 0;
    Key Holds = {};
  };
  static uint32_t maskOf(const PackedElement &E) {
    return ((1U << E.Columns) - 1) << E.StartColumn;
  }

  std::array<Row, SignatureRegisters> Rows;
};

} // namespace

static Error refuseElement(const SignatureElement &E, const Twine &Reason) {
  return refuse("dxil.signature", "the element " + E.Semantic + " " +
                                      Twine(E.Index) + ": " + Reason);
}

/// Whether the pipeline passes \p Kind outside the registers.
static bool isUnpacked(SemanticKind Kind, Stage In, SignatureIndex Which) {
  return treatmentOf(Kind, In, Which) == Treatment::Unpacked;
}

static InterpolationMode defaultMode(const PackedElement &E, Stage In,
                                     SignatureIndex Which) {
  using M = InterpolationMode;
  if (Which == PatchConstants)
    return In == Stage::Mesh ? M::Constant : M::Undefined;
  if ((Which == Inputs ? Stage::Vertex : Stage::Pixel) == In ||
      (In == Stage::Geometry && isUnpacked(E.Kind, In, Which)))
    return M::Undefined;
  if (E.Component != ComponentType::F32 && E.Component != ComponentType::F16)
    return M::Constant;
  return E.Kind == SemanticKind::Position ? M::LinearNoperspective : M::Linear;
}

/// \p Given, as yet without a place.
static Expected<PackedElement> unplacedElement(const SignatureElement &Given,
                                               Stage In, SignatureIndex Which) {
  const StringRef Name = Given.Semantic;
  const SystemValue *Known = findSystemValue(Name);
  if (Name.empty() || isDigit(Name.back()))
    return refuseElement(Given,
                         "its Semantic must be a name, without the Index");
  if (!Known && Name.starts_with_insensitive("SV_"))
    return refuseElement(Given, "no signature holds such a system value");
  if (!Given.Columns || Given.Columns > RegisterColumns || !Given.Rows ||
      Given.Rows > SignatureRegisters || Given.Stream >= MaxStreams)
    return refuseElement(Given, "it must have 1 to 4 Columns, 1 to 32 Rows and "
                                "a Stream from 0 to 3");
  // The builder does not see the code, so it says that all may be used.
  const uint32_t All = (1U << Given.Columns) - 1;
  PackedElement E{Name,
                  Known ? meaningOf(Known->Kind, In, Which)
                        : SemanticKind::Arbitrary,
                  Given.Component,
                  Given.Interpolation,
                  {},
                  Given.Rows,
                  Given.Columns,
                  -1,
                  -1,
                  Given.Stream,
                  Given.Rows > 1 ? All : 0,
                  All};
  for (const uint32_t Row : seq(Given.Rows))
    E.Indices.push_back(Given.Index + Row);
  if (E.Interpolation == InterpolationMode::Undefined)
    E.Interpolation = defaultMode(E, In, Which);
  return E;
}

/// Element number \p Id shares registers with those of the same class.
static int packingClass(const PackedElement &E, int Id, bool IsAssembled) {
  if (E.Kind == SemanticKind::ClipDistance ||
      E.Kind == SemanticKind::CullDistance)
    return -2;
  return E.Kind == SemanticKind::Arbitrary && !IsAssembled ? -1 : Id;
}

Expected<std::vector<PackedElement>>
packSignature(ArrayRef<SignatureElement> Elements, Stage In,
              SignatureIndex Which, bool IsNative16) {
  std::vector<PackedElement> Packed;
  for (const SignatureElement &Given : Elements) {
    Expected<PackedElement> E = unplacedElement(Given, In, Which);
    if (!E)
      return E.takeError();
    Packed.push_back(std::move(*E));
  }
  auto KeyOf = [&](size_t Id) {
    using C = ComponentType;
    const PackedElement &E = Packed[Id];
    return RegisterFile::Key(
        packingClass(E, int(Id), In == Stage::Vertex && Which == Inputs),
        E.Interpolation,
        IsNative16 && is_contained({C::F16, C::I16, C::U16}, E.Component));
  };
  // Stated places come first. The verifier says whether they clash.
  std::array<RegisterFile, MaxStreams> Streams;
  for (auto [Id, Given, E] : enumerate(Elements, Packed)) {
    if (!Given.StartRow && E.Kind != SemanticKind::Target)
      continue;
    const uint32_t Row = Given.StartRow.value_or(Given.Index);
    if (Row > SignatureRegisters - E.Rows ||
        Given.StartColumn > RegisterColumns - E.Columns)
      return refuseElement(Given, "it must lie in 32 registers of 4 columns");
    E.StartRow = int32_t(Row);
    E.StartColumn = int32_t(Given.StartColumn);
    Streams[E.Stream].take(E, KeyOf(Id));
  }
  for (auto [Id, Given, E] : enumerate(Elements, Packed)) {
    if (E.isAllocated() || isUnpacked(E.Kind, In, Which))
      continue;
    const bool IsFactor = E.Kind == SemanticKind::TessFactor ||
                          E.Kind == SemanticKind::InsideTessFactor;
    if (!Streams[E.Stream].place(E, KeyOf(Id), IsFactor && E.Rows > 1 ? 3 : 0))
      return refuseElement(Given, "the 32 registers have no room left for it");
    Streams[E.Stream].take(E, KeyOf(Id));
  }
  return Packed;
}

} // namespace opsmith::dxil::detail
