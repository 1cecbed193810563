//===- DxilOps.cpp - DXIL classes and operations --------------------------===//

#include "model/DxilTypes.h"

#include "llvm/ADT/bit.h"

using namespace llvm;

namespace opsmith::tblgen {
namespace {

class DxilReader {
public:
  explicit DxilReader(Builder &B)
      : B(B), In(B.In), Out(B.Out->Dxil), Types(B) {}
  void read();

private:
  unsigned version(const Record *R, StringRef Field = "since");
  std::vector<DxilFlag> readFlags(StringRef Class);
  uint32_t mask(const Record *R, StringRef Field);
  template <typename T, typename ReadT>
  ByVersion<T> byVersion(const Record *R, StringRef Field, unsigned Since,
                         ReadT ReadEntry);
  DxilOperand readOperand(Place At, const Init *Value, StringRef Name);
  const DxilClass *readClass(const Record *R, Place UsedAt);
  std::vector<DxilTypeSet> readOverloads(const Record *Entry);
  void checkVariables(const Record *R, const DxilOp &Op);
  DxilOp readOp(const Record *R);

  Builder &B;
  Reader &In;
  DxilModel &Out;
  DxilTypeReader Types;
  DenseMap<const Record *, unsigned> Bits;
  DenseMap<const Record *, const DxilClass *> Classes;
  Claims<std::pair<std::string, int>> Symbols;
  Claims<uint32_t> Opcodes;
  Claims<std::string> Names;
};

} // namespace

unsigned DxilReader::version(const Record *R, StringRef Field) {
  const Record *Version = In.def(R, Field);
  return Version ? In.integer(Version, "minor", 0, 255) : 0;
}

std::vector<DxilFlag> DxilReader::readFlags(StringRef Class) {
  std::vector<DxilFlag> Flags;
  Claims<unsigned> Taken;
  for (const Record *R : In.all(Class)) {
    DxilFlag Flag;
    Flag.Identifier = In.name(R, Class + "_");
    Flag.Name = R->getValue("name") ? In.text(R, "name") : Flag.Identifier;
    Flag.Bit = R->getValue("value") ? In.integer(R, "value", 0, 31)
                                    : Flags.size() % 32;
    Flag.Since = R->getValue("since") ? version(R) : 0;
    Flag.Always = R->getValue("always") && In.bit(R, "always");
    Taken.claim(In, Flag.Bit, Reader::at(R),
                Class + " number " + Twine(Flag.Bit),
                "each has a number of its own, below 32");
    Bits[R] = Flag.Bit;
    Flags.push_back(Flag);
  }
  return Flags;
}

uint32_t DxilReader::mask(const Record *R, StringRef Field) {
  uint32_t Mask = 0;
  for (const Record *Flag : In.defs(R, Field))
    Mask |= 1U << Bits.lookup(Flag);
  return Mask;
}

template <typename T, typename ReadT>
ByVersion<T> DxilReader::byVersion(const Record *R, StringRef Field,
                                   unsigned Since, ReadT ReadEntry) {
  ByVersion<T> Entries;
  for (const Record *Entry : In.defs(R, Field)) {
    unsigned From = version(Entry);
    if (Entries.empty() && From != Since)
      In.error(Reader::at(R, Field),
               "versions out of order: '" + Field + "' starts at DXIL 1." +
                   Twine(From) + ", not 1." + Twine(Since),
               "the first entry is for the version in which it arrives");
    else if (!Entries.empty() && From <= Entries.back().first)
      In.error(Reader::at(R, Field),
               "versions out of order: in '" + Field + "', DXIL 1." +
                   Twine(From) + " follows 1." + Twine(Entries.back().first),
               "list each version once, oldest first");
    Entries.emplace_back(From, ReadEntry(Entry));
  }
  return Entries;
}

DxilOperand DxilReader::readOperand(Place At, const Init *Value,
                                    StringRef Name) {
  DxilOperand Operand{Name.str()};
  const Record *R = asDef(Value);
  if (R && R->isSubClassOf("Ranged")) {
    Operand.Values = B.Kinds.lookup(asDef(R->getValueInit("values")));
    Operand.Max = In.integer(R, "max", -1, INT32_MAX);
    Operand.IsConstant = In.bit(R, "isConstant");
    R = In.def(R, "type");
  }
  if (!R || !R->isSubClassOf("DxilType") || R->getName() == "Void" ||
      Name.empty()) {
    In.error(At, "'" + Value->getAsString() + "' is not a DXIL operand",
             "write a type and a name, such as I32:$index");
    R = nullptr;
  }
  Operand.Type = Types.read(R);
  return Operand;
}

const DxilClass *DxilReader::readClass(const Record *R, Place UsedAt) {
  if (const DxilClass *Known = Classes.lookup(R))
    return Known;
  Place At = R->isAnonymous() ? UsedAt : Reader::at(R);
  DxilClass &Class = Out.Classes.emplace_back();
  Class.Symbol = In.text(R, "symbol");
  In.checkIdentifier(At, Class.Symbol);
  Class.Result = Types.read(In.def(R, "result"));
  Class.Variables = variablesOf(*Class.Result);
  std::set<StringRef> Taken;
  const DagInit *List = In.namedList(R, "operands");
  for (unsigned I = 0; List && I < List->getNumArgs(); ++I) {
    StringRef Name = List->getArgNameStr(I);
    if (!Name.empty() && !Taken.insert(Name).second)
      In.error(At, "$" + Name + " is already taken", "choose another name");
    Class.Operands.push_back(readOperand(At, List->getArg(I), Name));
    Class.Variables |= variablesOf(*Class.Operands.back().Type);
  }
  Class.Attributes = byVersion<uint32_t>(R, "attributes", 0, [&](auto *Entry) {
    return mask(Entry, "attributes");
  });
  if (Class.Attributes.empty())
    Class.Attributes = {{0, 0}};
  // Classes may share a symbol as long as their functions' names differ.
  Symbols.claim(In, {Class.Symbol, popcount(Class.Variables)}, At,
                "class '" + Class.Symbol + "'",
                "define it once, with a name, and use it in both operations");
  return Classes[R] = &Class;
}

std::vector<DxilTypeSet> DxilReader::readOverloads(const Record *Entry) {
  std::vector<DxilTypeSet> Sets;
  for (const Record *R : In.defs(Entry, "types"))
    Sets.push_back(
        {Types.scalarMask(R, "scalars"), Types.scalarMask(R, "vectors"),
         In.bit(R, "object"), In.bit(R, "userStruct"),
         static_cast<unsigned>(In.integer(R, "addressSpace", 0, 0xFFFF))});
  return Sets;
}

void DxilReader::checkVariables(const Record *R, const DxilOp &Op) {
  Place At = Reader::at(R, "overloads");
  for (const auto &[From, Sets] : Op.Overloads) {
    size_t Used = bit_width(Op.Class->Variables);
    for (size_t I = 0; I < std::max(Sets.size(), Used); ++I) {
      bool IsUsed = I < Used && (Op.Class->Variables >> I & 1);
      if (I < Sets.size() && !IsUsed)
        In.error(At,
                 "no operand of " + Op.Name + " uses the overload variable T" +
                     Twine(I),
                 "use it in the class's result or operands, or drop its types");
      else if (IsUsed &&
               (I >= Sets.size() || !(Sets[I].Scalars || Sets[I].Vectors ||
                                      Sets[I].Object || Sets[I].UserStruct)))
        In.error(At,
                 Op.Name + " gives no types for the overload variable T" +
                     Twine(I),
                 "list them, as in [Types<[F16, F32]>]");
    }
  }
}

DxilOp DxilReader::readOp(const Record *R) {
  Place At = Reader::at(R);
  DxilOp Op;
  Op.Name = In.name(R, "DX_");
  Op.Summary = In.text(R, "summary");
  Op.Source = Reader::sourceOf(At);
  Op.Opcode = In.integer(R, "opcode", 0, UINT32_MAX);
  Op.Since = version(R);
  Op.Properties = mask(R, "properties");
  Opcodes.claim(In, Op.Opcode, At, "opcode " + Twine(Op.Opcode),
                "choose a free opcode");
  Names.claim(In, Op.Name, At, "name '" + Op.Name + "'", "rename one of them");

  Op.Overloads = byVersion<std::vector<DxilTypeSet>>(
      R, "overloads", Op.Since, [&](auto *E) { return readOverloads(E); });
  if (Op.Overloads.empty())
    Op.Overloads = {{Op.Since, {}}};
  Op.Stages = byVersion<uint32_t>(R, "stages", Op.Since,
                                  [&](auto *E) { return mask(E, "stages"); });
  if (Op.Stages.empty()) {
    Op.Stages = {{Op.Since, 0}};
    for (const DxilFlag &Stage : Out.Stages)
      Op.Stages[0].second |= 1U << Stage.Bit;
  }
  if (const Record *Class = In.def(R, "opClass")) {
    Op.Class = readClass(Class, At);
    checkVariables(R, Op);
  }
  return Op;
}

void DxilReader::read() {
  std::set<unsigned> Versions;
  for (const Record *R : In.all("DxilVersion"))
    Versions.insert(In.integer(R, "minor", 0, 255));
  Out.Versions.assign(Versions.begin(), Versions.end());
  Out.Stages = readFlags("Stage");
  Out.Attributes = readFlags("Attribute");
  Out.Properties = readFlags("Property");
  for (const Record *R : In.all("DxilLimits")) {
    Out.MaxVectorSize = In.integer(R, "maxVectorSize", 2, 0xFFFF);
    Out.Native16Since = version(R, "native16");
    Out.NewestReleased = version(R, "newestReleased");
  }
  for (const Record *R : In.all("ObjectSuffix"))
    Out.ObjectSuffixes.emplace_back(In.text(R, "prefix"), In.text(R, "suffix"));
  std::vector<std::pair<DxilOp, const Record *>> Ops;
  for (const Record *R : In.all("DxilOp"))
    Ops.emplace_back(readOp(R), R);
  sort(Ops, [](auto &L, auto &R) { return L.first.Opcode < R.first.Opcode; });
  for (auto &[Op, R] : Ops)
    B.DxilOps[R] = &Out.Ops.emplace_back(std::move(Op));
}

void readDxil(Builder &B) { DxilReader(B).read(); }

} // namespace opsmith::tblgen
