//===- TableSet.cpp - Constant tables, for a header or for the JSON -------===//

#include "emit/TableSet.h"
#include "opsmith/detail/Checksum.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"

using namespace llvm;

namespace opsmith::tblgen {

/// Prints \p Items, with commas, on lines of about 120 characters.
template <typename Range>
static void printDense(raw_ostream &OS, const Range &Items) {
  size_t Column = SIZE_MAX / 2;
  for (const std::string &Item : Items) {
    if (Column + Item.size() > 120) {
      OS << "\n   ";
      Column = 0;
    }
    OS << ' ' << Item << ',';
    Column += Item.size() + 2;
  }
  OS << "\n}};\n\n";
}

void TableSet::print(raw_ostream &OS, bool IsDense) const {
  Strings.print(OS, IsDense);
  if (!Code.empty()) {
    OS << formatv("inline constexpr std::array<uint32_t, {0}> Code = {{{{",
                  Code.size());
    printDense(OS, map_range(Code, [](uint32_t W) { return utostr(W); }));
  }
  for (const RowTable &Table : Tables) {
    if (!IsDense) {
      Table.print(OS);
      continue;
    }
    OS << formatv("inline constexpr std::array<{0}, {1}> {2} = {{{{",
                  Table.Type, Table.Rows.size(), Table.Name);
    printDense(OS, make_first_range(Table.Rows));
  }
}

/// The enumerators and the constants that \p Schema declares, with their
/// values.
static StringMap<int64_t> constantsOf(StringRef Schema) {
  StringMap<int64_t> Values = {
      {"true", 1}, {"false", 0}, {"Never", UINT32_MAX}};
  for (StringRef Rest = Schema;
       !(Rest = Rest.split("\nenum ").second).empty();) {
    const std::string Scope =
        Rest.consume_front("class ") ? Rest.split(' ').first.str() + "::" : "";
    std::string Body;
    for (const StringRef Line :
         split(Rest.split('{').second.split("};").first, '\n'))
      Body += Line.split("//").first;
    int64_t Next = 0;
    for (const StringRef Item : split(Body, ',')) {
      const auto [Name, Value] = Item.split('=');
      (void)to_integer(Value.trim(), Next);
      Values[Scope + Name.trim().str()] = Next++;
    }
  }
  return Values;
}

/// Adds the numbers of \p Initializer, in order.
static void addNumbers(StringRef Initializer,
                       const StringMap<int64_t> &Constants,
                       std::vector<int64_t> &Numbers) {
  SmallVector<StringRef> Fields;
  SplitString(Initializer, Fields, "{},");
  for (const StringRef Field : Fields) {
    if (Field.trim().empty())
      continue;
    int64_t &Value = Numbers.emplace_back();
    for (StringRef Part : split(Field, '|')) {
      Part = Part.trim();
      int64_t Bits = 0;
      Value |= to_integer(Part.rtrim('u'), Bits) ? Bits : Constants.at(Part);
    }
  }
}

void TableSet::printJson(raw_ostream &OS, StringRef Schema) const {
  const StringMap<int64_t> Constants = constantsOf(Schema);
  opsmith::detail::Checksum Sum;
  OS << "\"strings\": [";
  ListSeparator Between(",");
  for (const StringRef Text : Strings.all()) {
    OS << Between << json::Value(Text);
    Sum.add(Text);
  }
  OS << ']';
  auto Print = [&](StringRef Name, ArrayRef<int64_t> Numbers) {
    OS << ",\n    \"" << Name << "\": [";
    interleave(Numbers, OS, ",");
    OS << ']';
    for (const int64_t Number : Numbers)
      Sum.add(Number);
    Sum.endTable();
  };
  Print("Code", std::vector<int64_t>(Code.begin(), Code.end()));
  std::vector<int64_t> Numbers;
  for (const RowTable &Table : Tables) {
    for (const RowTable::Row &Row : Table.Rows)
      addNumbers(Row.first, Constants, Numbers);
    Print(Table.Name, std::exchange(Numbers, {}));
  }
  addNumbers(Values, Constants, Numbers);
  Print("Values", Numbers);
  OS << ",\n    \"checksum\": " << Sum.value();
}

void printCompiledJson(const Emission &E) {
  auto Print = [&](StringRef Name, const TableSet &Set, StringRef Path = "",
                   const RuleProgram *P = nullptr) {
    const auto *Schema = find_if(schemaFiles(), [&](const SchemaFile &File) {
      return File.Path == Path;
    });
    E.OS << ",\n  \"" << Name << "\": {";
    if (P)
      E.OS << "\"facts\": "
           << json::Value(json::Array(
                  map_range(P->Facts, [](auto *F) { return F->Name; })))
           << ",\n    ";
    Set.printJson(E.OS, Path.empty() ? "" : Schema->Text);
    E.OS << '}';
  };
  E.OS << ",\n\"compiled\": {\n  \"format\": 1";
  Print("spirv", spirvTables(E.M), "opsmith/spirv/Schema.h");
  Print("spirv_rules", programTables(E.M.SpirvRules), "", &E.M.SpirvRules);
  Print("dxil", dxilTables(E.M.Dxil), "opsmith/dxil/Schema.h");
  Print("dxil_rules", programTables(E.M.DxilRules), "", &E.M.DxilRules);
  Print("explanations", explanationTables(E.M));
  E.OS << "\n}";
}

void emitCompiled(const Emission &E) {
  E.OS << "{\n\"version\": " << JsonVersion;
  printCompiledJson(E);
  E.OS << "\n}\n";
}

} // namespace opsmith::tblgen
