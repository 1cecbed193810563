//===- Reader.cpp - Reading records without trusting them -----------------===//

#include "model/Reader.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/TableGen/Error.h"

using namespace llvm;

namespace opsmith::tblgen {

const Record *asDef(const Init *Value) {
  const auto *Def = dyn_cast_or_null<DefInit>(Value);
  return Def ? Def->getDef() : nullptr;
}

StringRef originalName(const Record *R) {
  StringRef Name = R->getName();
  Name.consume_back("_opsmith");
  return Name;
}

std::string suggest(StringRef Wrong, ArrayRef<std::string> Choices) {
  if (Choices.empty())
    return "there is none here";
  const auto *Nearest = min_element(Choices, [&](StringRef A, StringRef B) {
    return Wrong.edit_distance_insensitive(A) <
           Wrong.edit_distance_insensitive(B);
  });
  if (Wrong.edit_distance_insensitive(*Nearest) <= Wrong.size() / 3)
    return "did you mean '" + *Nearest + "'?";
  return "the choices are " + join(Choices, ", ");
}

std::vector<const Record *> Reader::all(StringRef Class) const {
  std::vector<const Record *> Found =
      Records.getAllDerivedDefinitionsIfDefined(Class).vec();
  sort(Found, LessRecordByID());
  return Found;
}

/// The text of the statement that starts at \p Loc, with its body if any.
static StringRef statementAt(SMLoc Loc) {
  unsigned Buffer = SrcMgr.FindBufferContainingLoc(Loc);
  if (!Buffer)
    return {};
  const char *End = SrcMgr.getMemoryBuffer(Buffer)->getBufferEnd();
  StringRef Rest(Loc.getPointer(), End - Loc.getPointer());
  int Depth = 0;
  for (size_t I = 0; I < Rest.size(); ++I) {
    if (Rest.substr(I).starts_with("//")) {
      I = std::min(Rest.find('\n', I), Rest.size());
    } else if (Rest[I] == '"') {
      for (++I; I < Rest.size() && Rest[I] != '"'; ++I)
        I += Rest[I] == '\\';
    } else {
      Depth += (Rest[I] == '{') - (Rest[I] == '}');
      if (Depth <= 0 && (Rest[I] == '}' || Rest[I] == ';'))
        return Rest.take_front(I);
    }
  }
  return Rest;
}

static bool isWithin(SMLoc Loc, StringRef Text) {
  return Loc.getPointer() >= Text.begin() && Loc.getPointer() < Text.end();
}

Place Reader::at(const Record *R) {
  return {R->getLoc().empty() ? SMLoc() : R->getLoc().front(), R};
}

Place Reader::at(const Record *R, StringRef Field) {
  const RecordVal *Value = R->getValue(Field);
  if (Value && isWithin(Value->getLoc(), statementAt(at(R).Loc)))
    return {Value->getLoc(), R};
  return at(R);
}

Place Reader::ofItem(const Record *Owner, StringRef Field, const Record *Item,
                     StringRef Id) {
  // TableGen merges equal anonymous records and keeps the first one's place,
  // which may be in another operation. So look for the item in the owner.
  SMLoc Own = at(Item).Loc;
  const RecordVal *Value = Owner->getValue(Field);
  for (SMLoc Start : {at(Owner).Loc, Value ? Value->getLoc() : SMLoc()}) {
    StringRef &Text = Statements[Start.getPointer()];
    if (Text.empty())
      Text = statementAt(Start);
    if (isWithin(Own, Text))
      break;
    size_t Found = Text.find(("<\"" + Id + "\"").str());
    if (Found != StringRef::npos)
      return {SMLoc::getFromPointer(Text.data() + Found + 1), Owner};
  }
  return {Own, Owner};
}

std::string Reader::sourceOf(Place At) {
  unsigned Buffer = SrcMgr.FindBufferContainingLoc(At.Loc);
  if (!Buffer)
    return "";
  // The output must not depend on where the generator was run from.
  StringRef Path = SrcMgr.getMemoryBuffer(Buffer)->getBufferIdentifier();
  StringRef Shortest = Path;
  for (const std::string &Dir : SrcMgr.getIncludeDirs())
    if (StringRef Rest = Path; !Dir.empty() && Rest.consume_front(Dir) &&
                               Rest.size() < Shortest.size())
      Shortest = Rest.ltrim('/');
  return (Shortest + ":" + Twine(SrcMgr.FindLineNumber(At.Loc, Buffer))).str();
}

std::string Reader::commentOf(const Record *R) {
  const SMLoc Loc = at(R).Loc;
  const unsigned Buffer = SrcMgr.FindBufferContainingLoc(Loc);
  if (!Buffer)
    return "";
  const StringRef Whole = SrcMgr.getMemoryBuffer(Buffer)->getBuffer();
  const size_t Start = Whole.rfind('\n', Loc.getPointer() - Whole.begin()) + 1;
  std::string Text;
  for (StringRef Before = Whole.take_front(Start); !Before.empty();) {
    Before = Before.drop_back();
    const size_t From = Before.rfind('\n') + 1;
    StringRef Line = Before.drop_front(From).trim();
    Before = Before.take_front(From);
    if (Line.starts_with("let ") && Line.ends_with(" in"))
      continue;
    if (!Line.consume_front("// "))
      break;
    Text.insert(0, Line.str() + (Text.empty() ? "" : " "));
  }
  const StringRef Own = Whole.drop_front(Start).split('\n').first;
  return Text.empty() ? Own.split("// ").second.trim().str() : Text;
}

StringRef Reader::pathOf(const Record *R) {
  const unsigned Buffer = SrcMgr.FindBufferContainingLoc(at(R).Loc);
  return Buffer ? SrcMgr.getMemoryBuffer(Buffer)->getBufferIdentifier() : "";
}

bool Reader::isOurs(const Record *R) const {
  const Record *Base = Records.getClass("Rule");
  StringRef Root = Base ? pathOf(Base) : "";
  StringRef Path = pathOf(R);
  return Root.consume_back("base/expr.td") && Path.consume_front(Root) &&
         (Path.starts_with("spirv/") || Path.starts_with("dxil/"));
}

/// Prints without the chain of includes, which only hides the line at fault.
static void print(SMLoc Loc, SourceMgr::DiagKind Kind, const Twine &Message) {
  SrcMgr.GetMessage(Loc, Kind, Message).print(nullptr, errs());
}

void Reader::error(Place At, const Twine &Message, const Twine &Hint) {
  duplicate(At, Message, Hint, {});
}

void Reader::duplicate(Place At, const Twine &Message, const Twine &Hint,
                       Place First) {
  if (!Printed.emplace(At.Loc.getPointer(), Message.str()).second)
    return;
  print(At.Loc, SourceMgr::DK_Error, Message);
  errs() << "hint: " << Hint << '\n';
  if (At.Owner && !isWithin(At.Loc, statementAt(at(At.Owner).Loc)))
    print(at(At.Owner).Loc, SourceMgr::DK_Note, "used here");
  if (First.Loc.isValid())
    print(First.Loc, SourceMgr::DK_Note, "the first one is here");
}

template <typename InitT>
const InitT *Reader::get(const Record *R, StringRef Field, StringRef What) {
  const RecordVal *Value = R->getValue(Field);
  const auto *Found = Value ? dyn_cast<InitT>(Value->getValue()) : nullptr;
  if (!Found)
    error(at(R, Field), "field '" + Field + "' has no value",
          "give it " + What + " in place of '?'");
  return Found;
}

template <typename InitT>
std::vector<const InitT *> Reader::list(const Record *R, StringRef Field) {
  std::vector<const InitT *> Items;
  const auto *List = get<ListInit>(R, Field, "a list");
  if (!List)
    return Items;
  for (const Init *Item : *List) {
    if (const auto *Typed = dyn_cast<InitT>(Item))
      Items.push_back(Typed);
    else
      error(at(R, Field), "an element of '" + Field + "' has no value",
            "remove the '?'");
  }
  return Items;
}

bool Reader::bit(const Record *R, StringRef Field) {
  const auto *Value = get<BitInit>(R, Field, "true or false");
  return Value && Value->getValue();
}

int64_t Reader::integer(const Record *R, StringRef Field, int64_t Min,
                        int64_t Max) {
  const auto *Value = get<IntInit>(R, Field, "a number");
  if (!Value)
    return Max;
  if (Value->getValue() >= Min && Value->getValue() <= Max)
    return Value->getValue();
  error(at(R, Field),
        Field + " " + Twine(Value->getValue()) + " is out of range",
        "it must be from " + Twine(Min) + " to " + Twine(Max));
  return Max;
}

std::string Reader::text(const Record *R, StringRef Field) {
  const auto *Value = get<StringInit>(R, Field, "a string");
  return Value ? Value->getValue().str() : "";
}

std::vector<std::string> Reader::texts(const Record *R, StringRef Field) {
  std::vector<std::string> Texts;
  for (const StringInit *Item : list<StringInit>(R, Field))
    Texts.push_back(Item->getValue().str());
  return Texts;
}

const Record *Reader::def(const Record *R, StringRef Field) {
  return asDef(get<DefInit>(R, Field, "a record"));
}

std::vector<const Record *> Reader::defs(const Record *R, StringRef Field) {
  std::vector<const Record *> Defs;
  for (const DefInit *Item : list<DefInit>(R, Field))
    Defs.push_back(Item->getDef());
  return Defs;
}

const DagInit *Reader::dag(const Record *R, StringRef Field) {
  return get<DagInit>(R, Field, "a dag");
}

std::vector<const DagInit *> Reader::dags(const Record *R, StringRef Field) {
  return list<DagInit>(R, Field);
}

const DagInit *Reader::namedList(const Record *R, StringRef Field) {
  const DagInit *List = dag(R, Field);
  if (!List || List->getOperator()->getAsString() == "ins")
    return List;
  error(at(R, Field), "'" + Field + "' must be headed by 'ins'",
        "write (ins A:$a, B:$b)");
  return nullptr;
}

void Reader::checkIdentifier(Place At, StringRef Name) {
  if (Name.empty() ||
      !all_of(Name, [](char C) { return isAlnum(C) || C == '_'; }))
    error(At, "'" + Name + "' cannot name anything in generated code",
          "use letters, digits and underscores");
}

std::string Reader::name(const Record *R, const Twine &Prefix) {
  if (R->isAnonymous())
    error(at(R), "this record needs a name", "write 'def Name : ...'");
  StringRef Name = R->getName();
  Name.consume_front(Prefix.str());
  checkIdentifier(at(R), Name);
  return Name.str();
}

void Reader::checkFields() {
  for (const Record *R : make_pointer_range(
           make_pointee_range(make_second_range(Records.getDefs())))) {
    std::vector<const Record *> Classes = R->getSuperClasses();
    for (const RecordVal &Field : R->getValues()) {
      if (Classes.empty() || any_of(Classes, [&](const Record *Class) {
            return Class->getValue(Field.getNameInit());
          }))
        continue;
      std::vector<std::string> Known;
      for (const RecordVal &Other : Classes.back()->getValues())
        if (!Other.isTemplateArg())
          Known.push_back(Other.getName().str());
      error({Field.getLoc(), R}, "unknown field '" + Field.getName() + "'",
            suggest(Field.getName(), Known));
    }
  }
}

} // namespace opsmith::tblgen
