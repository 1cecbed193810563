//===- Records.cpp - A grammar as TableGen records ------------------------===//

#include "import/Grammar.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace opsmith::tblgen::grammar {

/// The kinds that defs/spirv/base.td defines.
static bool isPredefined(StringRef Kind) {
  static constexpr StringRef Names[] = {"IdRef",
                                        "IdResult",
                                        "IdResultType",
                                        "LiteralInteger",
                                        "LiteralFloat",
                                        "LiteralString",
                                        "LiteralContextDependentNumber",
                                        "LiteralExtInstInteger",
                                        "LiteralSpecConstantOpInteger",
                                        "Capability",
                                        "Decoration",
                                        "ExecutionMode"};
  return is_contained(Names, Kind);
}

static std::string quoted(StringRef Text) {
  std::string Result = "\"";
  for (char C : Text) {
    if (C == '"' || C == '\\')
      Result += '\\';
    Result += C == '\n' || C == '\r' ? ' ' : C;
  }
  return Result + '"';
}

/// "'D~ref~'" as a $name: Dref. A name for a run of operands gives its first.
static std::string variableFor(StringRef Name) {
  std::string Plain;
  for (char C : Name.take_until([](char C) { return C == ',' || C == '\n'; }))
    if (C != '~')
      Plain += isAlnum(C) ? C : ' ';
  SmallVector<StringRef> Words;
  SplitString(Plain, Words);
  return (!Words.empty() && isDigit(Words[0][0]) ? "_" : "") + join(Words, "_");
}

namespace {

class RecordWriter {
public:
  RecordWriter(const Grammar &G, const SetName &Set) : G(G), Set(Set) {}
  Expected<std::string> write();

private:
  std::string kindName(StringRef Name) const;
  std::string operands(ArrayRef<Operand> List) const;
  void writeEntry(StringRef Prefix, const Entry &E, const Twine &Class,
                  bool DeclaresType = false);
  Error writeKind(const Kind &K);
  void writeEnumerants(const Kind &K);
  void writeInstruction(const Entry &E);

  const Grammar &G;
  const SetName &Set;
  std::string Text;
  raw_string_ostream OS{Text};
};

} // namespace

std::string RecordWriter::kindName(StringRef Name) const {
  // Extended sets reuse one another's kind names, and TableGen has no scopes.
  bool IsOwn = !G.IsCore &&
               any_of(G.Kinds, [&](const Kind &K) { return K.Name == Name; });
  return IsOwn ? Set.Prefix + Name.str() : Name.str();
}

std::string RecordWriter::operands(ArrayRef<Operand> List) const {
  std::vector<std::string> Parts;
  StringSet<> Taken;
  for (const Operand &O : List) {
    std::string Part = kindName(O.Kind);
    if (!O.Quantifier.empty())
      Part = formatv("{0}<{1}>", O.Quantifier == "?" ? "Optional" : "Repeated",
                     Part);
    std::string Name = variableFor(O.Name);
    if (!Name.empty() && Taken.insert(Name).second)
      Part += ":$" + Name;
    Parts.push_back(Part);
  }
  return Parts.empty() ? "" : ", (ins " + join(Parts, ", ") + ")";
}

void RecordWriter::writeEntry(StringRef Prefix, const Entry &E,
                              const Twine &Class, bool DeclaresType) {
  std::string Body;
  auto List = [&](StringRef Field, ArrayRef<std::string> Items, auto Spell) {
    if (!Items.empty())
      Body += formatv("  let {0} = [{1}];\n", Field,
                      join(map_range(Items, Spell), ", "));
  };
  if (DeclaresType)
    Body += "  let declaresType = true;\n";
  List("aliases", E.Aliases, quoted);
  List("capabilities", E.Capabilities,
       [](StringRef Name) { return "Capability_" + Name.str(); });
  List("extensions", E.Extensions, quoted);
  if (E.Version != "1.0")
    Body += "  let version = " + quoted(E.Version) + ";\n";
  if (!E.LastVersion.empty())
    Body += "  let lastVersion = " + quoted(E.LastVersion) + ";\n";
  OS << "def " << Prefix << E.Name << " : " << Class
     << (Body.empty() ? ";\n" : " {\n" + Body + "}\n");
  // Hand-written records keep working when Khronos promotes a name.
  for (const std::string &Alias : E.Aliases)
    OS << formatv("defvar {0}{1} = {0}{2};\n", Prefix, Alias, E.Name);
}

Error RecordWriter::writeKind(const Kind &K) {
  if (G.IsCore && isPredefined(K.Name))
    return Error::success();
  std::string Class;
  if (K.Category == "Id")
    Class = "IdKind";
  else if (K.Category == "ValueEnum")
    Class = "ValueKind";
  else if (K.Category == "BitEnum")
    Class = "MaskKind";
  else if (K.Category == "Composite" && K.Bases.size() == 2)
    Class = formatv("PairKind<{0}, {1}>", kindName(K.Bases[0]),
                    kindName(K.Bases[1]));
  else
    return createStringError("the grammar does not say how to read the " +
                             K.Category + " operand kind " + K.Name);
  OS << "def " << kindName(K.Name) << " : " << Class << ";\n";
  return Error::success();
}

void RecordWriter::writeEnumerants(const Kind &K) {
  std::string Name = kindName(K.Name);
  StringMap<const Entry *> ByName;
  for (const Entry &E : K.Enumerants) {
    ByName[E.Name] = &E;
    for (const std::string &Alias : E.Aliases)
      ByName[Alias] = &E;
  }
  StringSet<> Written;
  std::function<void(const Entry &)> Write = [&](const Entry &E) {
    if (!Written.insert(E.Name).second)
      return;
    // A capability comes after those that it implies.
    for (const std::string &Implied : E.Capabilities)
      if (K.Name == "Capability" && ByName.contains(Implied))
        Write(*ByName[Implied]);
    writeEntry(Name + "_", E,
               formatv(K.Category == "BitEnum" ? "Enumerant<{0}, {1:x}{2}>"
                                               : "Enumerant<{0}, {1}{2}>",
                       Name, E.Value, operands(E.Operands)));
  };
  if (!K.Enumerants.empty())
    OS << '\n';
  for (const Entry &E : K.Enumerants)
    Write(E);
}

void RecordWriter::writeInstruction(const Entry &E) {
  ArrayRef<Operand> List = E.Operands;
  if (!G.IsCore) {
    writeEntry(
        Set.Prefix + "_", E,
        formatv("ExtInst<{0}, {1}{2}>", Set.Prefix, E.Value, operands(List)));
    return;
  }
  StringRef Result = "NoResult";
  for (StringRef Leading : {"IdResultType", "IdResult"}) {
    if (List.empty() || List[0].Kind != Leading)
      continue;
    Result = Result == "NoResult" ? Leading : Result;
    List = List.drop_front();
  }
  // The grammar's classes do not say it: vendors' types are in others.
  bool DeclaresType =
      Result == "IdResult" && StringRef(E.Name).starts_with("OpType");
  writeEntry("", E,
             formatv("Inst<{0}, {1}{2}>", E.Value, Result, operands(List)),
             DeclaresType);
}

Expected<std::string> RecordWriter::write() {
  OS << "// Imported by opsmith-tblgen from a Khronos grammar. Do not edit: "
        "the "
        "next\n// import overwrites it. Attach meaning with Spec and Amend.\n";
  if (!G.Copyright.empty())
    OS << "//\n";
  for (StringRef Line : G.Copyright)
    for (StringRef Part : split(Line, '\n'))
      OS << StringRef(("// " + Part).str()).rtrim() << '\n';
  OS << '\n';
  if (!G.IsCore)
    OS << formatv("def {0} : ExtInstSet<{1}>;\n", Set.Prefix,
                  quoted(Set.ImportName));

  // Each record must come after those that it names.
  for (bool Pairs : {false, true})
    for (const Kind &K : G.Kinds)
      if ((K.Category == "Composite") == Pairs)
        if (Error Fault = writeKind(K))
          return Fault;
  for (bool Capabilities : {true, false})
    for (const Kind &K : G.Kinds)
      if ((K.Name == "Capability") == Capabilities)
        writeEnumerants(K);
  OS << '\n';
  for (const Entry &E : G.Instructions)
    writeInstruction(E);
  return Text;
}

Expected<std::string> toRecords(const Grammar &G, const SetName &Set) {
  if (G.IsCore && !Set.ImportName.empty())
    return createStringError("this is the core grammar, which takes no --set");
  if (!G.IsCore && (Set.ImportName.empty() || Set.Prefix.empty()))
    return createStringError(
        "the grammar of an extended set does not hold its name: give it, as "
        "in --set GLSL=GLSL.std.450");
  return RecordWriter(G, Set).write();
}

} // namespace opsmith::tblgen::grammar
