//===- Blocks.cpp - The blocks of a module's bitstream --------------------===//

#include "Blocks.h"
#include "Read.h"

using namespace llvm;

namespace opsmith::dxil::detail {

static BitstreamEntry nextEntry(BitstreamCursor &Cursor) {
  return expectedToOptional(Cursor.advance())
      .value_or(BitstreamEntry::getError());
}

/// The first entry that is no record. \p Skipped hears the codes of those
/// before.
static BitstreamEntry nextBlock(BitstreamCursor &Cursor,
                                function_ref<void(unsigned)> Skipped) {
  BitstreamEntry Entry = nextEntry(Cursor);
  for (; Entry.Kind == BitstreamEntry::Record; Entry = nextEntry(Cursor)) {
    const auto Code = expectedToOptional(Cursor.skipRecord(Entry.ID));
    if (!Code)
      return BitstreamEntry::getError();
    Skipped(*Code);
  }
  return Entry;
}

ArrayRef<uint64_t> ModuleBlocks::startsOf(unsigned Id) const {
  const auto Found = Starts.find(Id);
  if (Found == Starts.end())
    return {};
  return Found->second;
}

bool ModuleBlocks::noteBlock(BitstreamCursor &Cursor, unsigned Id) {
  if (Id != bitc::BLOCKINFO_BLOCK_ID) {
    Starts[Id].push_back(Cursor.GetCurrentBitNo());
    return !errorToBool(Cursor.SkipBlock());
  }
  std::optional<BitstreamBlockInfo> Read =
      expectedToOptional(Cursor.ReadBlockInfoBlock()).value_or(std::nullopt);
  if (Read)
    Abbreviations = std::move(*Read);
  return Read.has_value();
}

ModuleBlocks::ModuleBlocks(StringRef Bitcode) : Bitcode(Bitcode) {
  BitstreamCursor Cursor(Bitcode);
  if (!expectedToOptional(Cursor.Read(/*the magic*/ 32)))
    return;
  BitstreamEntry Entry = nextEntry(Cursor);
  if (Entry.Kind != BitstreamEntry::SubBlock)
    return;
  FirstBlock = Entry.ID;
  if (Entry.ID != bitc::MODULE_BLOCK_ID ||
      errorToBool(Cursor.EnterSubBlock(Entry.ID)))
    return;
  auto Count = [&](unsigned Code) {
    Globals +=
        is_contained({bitc::MODULE_CODE_GLOBALVAR, bitc::MODULE_CODE_FUNCTION,
                      bitc::MODULE_CODE_ALIAS_OLD},
                     Code);
  };
  Entry = nextBlock(Cursor, Count);
  while (Entry.Kind == BitstreamEntry::SubBlock && noteBlock(Cursor, Entry.ID))
    Entry = nextBlock(Cursor, Count);
  if (Entry.Kind == BitstreamEntry::EndBlock)
    End = Cursor.GetCurrentBitNo();
}

/// The numbered attributes in the record of a group. One that is encoded as
/// LLVM 3.7 encodes none ends the list, as a number that no attribute has.
static SmallVector<uint64_t> attributesIn(ArrayRef<uint64_t> Group) {
  enum : uint64_t { Bare = 0, WithNumber = 1, Text = 3, TextWithValue = 4 };
  SmallVector<uint64_t> Kinds;
  // The group's id and its place in a signature come first.
  for (size_t At = 2; At + 1 < Group.size();) {
    const uint64_t Form = Group[At++];
    if (Form == Bare || Form == WithNumber) {
      Kinds.push_back(Group[At]);
      At += 1 + Form;
    } else if (Form == Text || Form == TextWithValue) {
      for (uint64_t Left = 1 + Form - Text; Left && At < Group.size();)
        Left -= Group[At++] == 0;
    } else {
      Kinds.push_back(UINT64_MAX);
      break;
    }
  }
  return Kinds;
}

/// Today's LLVM knows more attributes, and merges those on memory as it reads.
std::string ModuleBlocks::attributeFlaw() {
  using namespace bitc;
  std::string Flaw;
  visit(PARAMATTR_GROUP_BLOCK_ID, 0,
        [&](unsigned, ArrayRef<uint64_t> Group, uint64_t) {
          const SmallVector<uint64_t> Kinds = attributesIn(Group);
          if (any_of(Kinds,
                     [](uint64_t Kind) { return Kind > ATTR_KIND_ARGMEMONLY; }))
            Flaw = "its bitcode has attributes that LLVM 3.7 does not know";
          else if (is_contained(Kinds, ATTR_KIND_READ_NONE) &&
                   is_contained(Kinds, ATTR_KIND_READ_ONLY))
            Flaw = "its bitcode has both readnone and readonly in one place";
          return Flaw.empty();
        });
  return Flaw;
}

std::string ModuleBlocks::flaw() {
  using namespace bitc;
  static constexpr uint64_t OldBlocks[] = {
      PARAMATTR_BLOCK_ID, PARAMATTR_GROUP_BLOCK_ID, CONSTANTS_BLOCK_ID,
      FUNCTION_BLOCK_ID,  VALUE_SYMTAB_BLOCK_ID,    METADATA_BLOCK_ID,
      TYPE_BLOCK_ID_NEW,  USELIST_BLOCK_ID};
  bool IsOld = FirstBlock == MODULE_BLOCK_ID &&
               all_of(make_first_range(Starts),
                      [](uint64_t Id) { return is_contained(OldBlocks, Id); });
  visit(TYPE_BLOCK_ID_NEW, 0, [&](unsigned Code, ArrayRef<uint64_t>, uint64_t) {
    return IsOld = IsOld && Code <= TYPE_CODE_FUNCTION;
  });
  if (!IsOld)
    return "its bitcode has blocks or types that LLVM 3.7 does not know";
  if (!End || Bitcode.size() % 4)
    return "its bitcode is corrupt";
  return End == 8 * Bitcode.size() ? attributeFlaw()
                                   : "its bitcode goes on after the module";
}

void ModuleBlocks::visit(unsigned Id, size_t Index, Visitor Visit,
                         std::optional<unsigned> Inner) {
  BitstreamCursor Cursor(Bitcode);
  Cursor.setBlockInfo(&Abbreviations);
  if (Index >= count(Id) ||
      errorToBool(Cursor.JumpToBit(startsOf(Id)[Index])) ||
      errorToBool(Cursor.EnterSubBlock(Id)))
    return;
  if (Inner) {
    const BitstreamEntry First = nextBlock(Cursor, [](unsigned) {});
    if (First.Kind != BitstreamEntry::SubBlock || First.ID != *Inner ||
        errorToBool(Cursor.EnterSubBlock(*Inner)))
      return;
  }
  for (SmallVector<uint64_t, 16> Fields;; Fields.clear()) {
    const auto Entry = expectedToOptional(Cursor.advanceSkippingSubblocks());
    if (!Entry || Entry->Kind != BitstreamEntry::Record)
      return;
    const auto Code = expectedToOptional(Cursor.readRecord(Entry->ID, Fields));
    if (!Code || !Visit(*Code, Fields, Cursor.GetCurrentBitNo()))
      return;
  }
}

std::string bitcodeFlaw(StringRef Bitcode) {
  return ModuleBlocks(Bitcode).flaw();
}

} // namespace opsmith::dxil::detail
