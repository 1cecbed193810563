//===- Records.cpp - A grammar as TableGen records ------------------------===//

#include "import/Grammar.h"

#include "llvm/ADT/DenseMap.h"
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

static bool isControl(char C) { return isASCII(C) && !isPrint(C); }

static std::string quoted(StringRef Text) {
  std::string Result = "\"";
  for (char C : Text) {
    if (C == '"' || C == '\\')
      Result += '\\';
    Result += isControl(C) ? ' ' : C;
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
  void writeHead();
  Error writeKind(const Kind &K);
  Error writeEnumerants(const Kind &K);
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
  if (E.IsAbsent)
    Body += "  let absent = true;\n";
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

/// The enumerants of \p K, each capability after those that it implies.
static Expected<std::vector<const Entry *>> inWritingOrder(const Kind &K) {
  constexpr unsigned MaxChain = 256;
  StringMap<const Entry *> ByName;
  if (K.Name == "Capability")
    for (const Entry &E : K.Enumerants) {
      ByName[E.Name] = &E;
      for (const std::string &Alias : E.Aliases)
        ByName[Alias] = &E;
    }
  std::vector<const Entry *> Order;
  // The length of the longest chain from each, once it has been visited.
  DenseMap<const Entry *, unsigned> Chains;
  std::function<unsigned(const Entry &, unsigned)> Visit = [&](const Entry &E,
                                                               unsigned Depth) {
    if (Depth > MaxChain)
      return Depth;
    if (auto [Found, Fresh] = Chains.try_emplace(&E, 0); !Fresh)
      return Found->second;
    unsigned Longest = 0;
    for (const std::string &Name : E.Capabilities)
      if (const Entry *Implied = ByName.lookup(Name))
        Longest = std::max(Longest, Visit(*Implied, Depth + 1));
    Order.push_back(&E);
    return Chains[&E] = Longest + 1;
  };
  for (const Entry &E : K.Enumerants)
    if (Visit(E, 1) > MaxChain)
      return createStringError("the capability " + E.Name +
                               " starts a chain of more than " +
                               Twine(MaxChain) + " that imply one another");
  return Order;
}

Error RecordWriter::writeEnumerants(const Kind &K) {
  Expected<std::vector<const Entry *>> Order = inWritingOrder(K);
  if (!Order)
    return Order.takeError();
  const std::string Name = kindName(K.Name);
  if (!Order->empty())
    OS << '\n';
  for (const Entry *E : *Order)
    writeEntry(Name + "_", *E,
               formatv(K.Category == "BitEnum" ? "Enumerant<{0}, {1:x}{2}>"
                                               : "Enumerant<{0}, {1}{2}>",
                       Name, E->Value, operands(E->Operands)));
  return Error::success();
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

void RecordWriter::writeHead() {
  OS << "// Imported by opsmith-tblgen from a Khronos grammar. Do not edit: "
        "the "
        "next\n// import overwrites it. Attach meaning with Spec and Amend.\n";
  if (!G.Copyright.empty())
    OS << "//\n";
  for (std::string Line : G.Copyright) {
    // A carriage return would end the comment too, and a null the file.
    std::replace_if(
        Line.begin(), Line.end(),
        [](char C) { return C != '\n' && isControl(C); }, ' ');
    for (StringRef Part : split(Line, '\n'))
      OS << StringRef(("// " + Part).str()).rtrim() << '\n';
  }
  OS << '\n';
  if (!G.IsCore)
    OS << formatv("def {0} : ExtInstSet<{1}>;\n", Set.Prefix,
                  quoted(Set.ImportName));
  if (!G.Revision.empty())
    OS << "defvar GrammarRevision = " << quoted(G.Revision.getAsString())
       << ";\n\n";
}

Expected<std::string> RecordWriter::write() {
  writeHead();
  // Each record must come after those that it names.
  for (bool Pairs : {false, true})
    for (const Kind &K : G.Kinds)
      if ((K.Category == "Composite") == Pairs)
        if (Error Fault = writeKind(K))
          return Fault;
  for (bool Capabilities : {true, false})
    for (const Kind &K : G.Kinds)
      if ((K.Name == "Capability") == Capabilities)
        if (Error Fault = writeEnumerants(K))
          return Fault;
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
  if (!all_of(Set.Prefix, [](char C) { return isAlnum(C) || C == '_'; }))
    return createStringError("the prefix in --set must be made of letters, "
                             "digits and underscores");
  return RecordWriter(G, Set).write();
}

} // namespace opsmith::tblgen::grammar
