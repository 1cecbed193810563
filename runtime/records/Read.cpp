//===- Read.cpp - Tables, from the "compiled" member of operations.json ---===//
//
// Each table is one array, with the numbers of its rows one after another.
// Records are trusted, like any source: a checksum finds damage, and no more.
//
//===----------------------------------------------------------------------===//

#include "opsmith/detail/Checksum.h"
#include "opsmith/detail/Json.h"
#include "opsmith/dxil/Facts.h"
#include "opsmith/spirv/Facts.h"
#include "records/Loaded.h"

namespace opsmith {

using namespace detail;

namespace {

/// Gives an array's numbers in order, each as the type that is wanted.
struct Numbers {
  const std::vector<int64_t> &All;
  size_t Next = 0;

  int64_t next() { return Next++ < All.size() ? All[Next - 1] : 0; }
};

/// Stands for the next field of a row.
struct NextField {
  Numbers &From;

  template <
      typename T,
      std::enable_if_t<std::is_integral_v<T> || std::is_enum_v<T>, int> = 0>
  operator T() const {
    return static_cast<T>(From.next());
  }
};

/// Reads one set of tables, in the order in which the generator wrote them.
class TableReader {
public:
  TableReader(const Json &Set, LoadedRecords &Into) : Set(Set), Into(Into) {
    std::string Text;
    for (const Json &Item : Set["strings"].Items) {
      Sum.add(Item.Text);
      (Text += Item.Text) += '\0';
    }
    Strings = own(std::move(Text)).c_str();
    Code = table<uint32_t, 1>("Code");
  }

  /// \p Count is how many numbers a row has.
  template <typename Row, size_t Count> Span<Row> table(const char *Name) {
    Numbers From{Set[Name].Integers};
    for (const int64_t Number : From.All)
      Sum.add(Number);
    Sum.endTable();
    std::vector<Row> Rows;
    while (From.Next < From.All.size())
      Rows.push_back(row<Row>(From, std::make_index_sequence<Count>()));
    const std::vector<Row> &Kept = own(std::move(Rows));
    return {Kept.data(), Kept.size()};
  }

  /// Reads the numbers that come last. Returns whether all is as it was
  /// written.
  bool finish() {
    Values = table<uint32_t, 1>("Values");
    return Sum.value() == Set["checksum"].Integer;
  }

  template <typename T> const T &own(T Value) {
    auto Kept = std::make_shared<const T>(std::move(Value));
    Into.Owned.push_back(Kept);
    return *Kept;
  }

  const char *Strings;
  Span<uint32_t> Code;
  Span<uint32_t> Values;

private:
  // A Range takes two numbers, as its braces may be left out.
#ifdef __clang__
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wmissing-braces"
#endif
  template <typename Row, size_t... Index>
  static Row row(Numbers &From, std::index_sequence<Index...> /*Fields*/) {
    return Row{((void)Index, NextField{From})...};
  }
#ifdef __clang__
#pragma clang diagnostic pop
#endif

  const Json &Set;
  LoadedRecords &Into;
  Checksum Sum;
};

} // namespace

static bool readSpirv(TableReader In, spirv::detail::Tables &T) {
  using namespace spirv::detail;
  T.Strings = In.Strings;
  T.Lists = In.table<uint32_t, 1>("Lists");
  T.Operands = In.table<OperandRow, 3>("Operands");
  T.Availabilities = In.table<AvailabilityRow, 8>("Availabilities");
  T.Enumerants = In.table<EnumerantRow, 5>("Enumerants");
  T.Kinds = In.table<KindRow, 6>("Kinds");
  T.Instructions = In.table<InstructionRow, 10>("Instructions");
  T.Sets = In.table<uint32_t, 1>("Sets");
  T.Spellings = In.table<SpellingRow, 3>("Spellings");
  T.Targets = In.table<TargetRow, 4>("Targets");
  T.FindInstruction = {nullptr, T.Instructions};
  if (!In.finish())
    return false;
  T.CapabilityKind = In.Values[0];
  return true;
}

static bool readDxil(TableReader In, dxil::detail::Tables &T) {
  using namespace dxil::detail;
  T.Strings = In.Strings;
  T.Types = In.table<TypeRow, 8>("Types");
  T.Members = In.table<uint16_t, 1>("Members");
  T.Forms = In.table<FormRow, 6>("Forms");
  T.Cases = In.table<CaseRow, 2>("Cases");
  T.Operands = In.table<OperandRow, 5>("Operands");
  T.TypeSets = In.table<TypeSetRow, 5>("TypeSets");
  T.Overloads = In.table<OverloadsRow, 3>("Overloads");
  T.StageSets = In.table<StagesRow, 2>("StageSets");
  T.Ops = In.table<OpRow, 12>("Ops");
  T.Stages = In.table<FlagRow, 3>("Stages");
  T.Attributes = In.table<FlagRow, 3>("Attributes");
  T.Properties = In.table<FlagRow, 3>("Properties");
  T.ObjectSuffixes = In.table<ObjectSuffixRow, 2>("ObjectSuffixes");
  T.AttributeSets = In.table<StagesRow, 2>("AttributeSets");
  T.Signatures = In.table<SignatureRow, 4>("Signatures");
  if (!In.finish())
    return false;
  T.NewestVersion = In.Values[0];
  T.MaxVectorSize = In.Values[1];
  T.Native16Since = In.Values[2];
  T.NewestReleased = In.Values[3];
  return true;
}

static bool readProgram(TableReader In, rule::Program &P) {
  P.Strings = In.Strings;
  P.Code = In.Code;
  P.Functions = In.table<rule::FunctionRow, 2>("Functions");
  P.Rules = In.table<rule::RuleRow, 5>("RuleRows");
  P.Requirements = In.table<rule::RequirementRow, 4>("Requirements");
  P.Entries = In.table<rule::EntryRow, 5>("Entries");
  P.Facts = In.table<uint32_t, 1>("FactNumbers");
  if (!In.finish())
    return false;
  P.Whole = {0, 0, In.Values[2], In.Values[3], 0};
  return true;
}

static bool readExplanations(TableReader In, ExplanationTables &T) {
  T.Strings = In.Strings;
  T.Operations = In.table<ExplanationRow, 7>("Operations");
  T.Rules = In.table<ExplanationRow, 7>("Rules");
  return In.finish();
}

/// Gives each of \p P's facts the number that it has among \p Known. Returns
/// what is wrong, if anything is.
static std::string linkFacts(const Json &Names, Span<const char *> Known,
                             rule::Program &P, LoadedRecords &Into) {
  if (Names.Items.size() != P.Facts.size())
    return "its list of facts is not as opsmith-tblgen wrote it";
  const auto Rows = std::make_shared<std::vector<uint32_t>>();
  for (const Json &Name : Names.Items) {
    const auto *Found = std::find(Known.begin(), Known.end(), Name.Text);
    if (Found == Known.end())
      return "the records have the fact " + Name.Text +
             ", which only a query of your own can answer; compile them";
    Rows->push_back(Found - Known.begin());
  }
  Into.Owned.push_back(Rows);
  P.Facts = {Rows->data(), Rows->size()};
  return "";
}

Result<Records, std::string> Records::read(std::string_view Text) {
  const Result<Json, std::string> Whole = Json::parse(Text, "compiled");
  if (!Whole)
    return Whole.error();
  const Json &Compiled = (*Whole)["compiled"];
  if ((*Whole)["version"].Is != Json::Number)
    return std::string("it is not an operations.json: it has no \"version\"");
  if (Compiled.Is != Json::Object)
    return std::string(
        "it has no \"compiled\" tables to run; give the .td file "
        "that it was made from, or generate it again");
  if (Compiled["format"].Integer != 1)
    return "its tables have format " + Compiled["format"].Text +
           ", which takes a later opsmith";
  const auto Loaded = std::make_shared<LoadedRecords>();
  spirv::detail::Tables Spirv{};
  dxil::detail::Tables Dxil{};
  if (!readSpirv({Compiled["spirv"], *Loaded}, Spirv) ||
      !readDxil({Compiled["dxil"], *Loaded}, Dxil) ||
      !readProgram({Compiled["spirv_rules"], *Loaded}, Loaded->SpirvRules) ||
      !readProgram({Compiled["dxil_rules"], *Loaded}, Loaded->DxilRules) ||
      !readExplanations({Compiled["explanations"], *Loaded},
                        Loaded->Explanations))
    return std::string(
        "its \"compiled\" tables are not as opsmith-tblgen wrote "
        "them; generate it again");
  std::string Fault =
      linkFacts(Compiled["spirv_rules"]["facts"], spirv::detail::FactNames,
                Loaded->SpirvRules, *Loaded);
  if (Fault.empty())
    Fault = linkFacts(Compiled["dxil_rules"]["facts"], dxil::detail::FactNames,
                      Loaded->DxilRules, *Loaded);
  if (!Fault.empty())
    return Fault;
  Loaded->setTables(Spirv, Dxil);
  return Records(Loaded);
}

} // namespace opsmith
