//===- ReadBitcode.cpp - LLVM 3.7's bitcode, with what LLVM would drop ----===//

#include "Read.h"
#include "dxil-ir/Errors.h"
#include "dxil-ir/Pointees.h"

#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/Bitcode/LLVMBitCodes.h"
#include "llvm/Bitstream/BitstreamReader.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace opsmith::dxil::detail {

namespace {

/// The blocks of a module's bitstream. It gives up quietly on corrupt input,
/// which LLVM's reader then reports.
class ModuleBlocks {
public:
  /// Hears of a record and of the bit after it. It returns whether to go on.
  using Visitor = function_ref<bool(unsigned, ArrayRef<uint64_t>, uint64_t)>;

  explicit ModuleBlocks(StringRef Bitcode);

  /// Why LLVM 3.7 would not read all of the bitstream, or nothing.
  std::string flaw();
  size_t count(unsigned Id) const { return Starts.lookup(Id).size(); }
  /// Visits the records of the block that is number \p Index among those \p Id.
  void visit(unsigned Id, size_t Index, Visitor Visit);

private:
  bool noteBlock(BitstreamCursor &Cursor, unsigned Id);
  std::string attributeFlaw();

  BitstreamBlockInfo Abbreviations;
  StringRef Bitcode;
  DenseMap<uint64_t, std::vector<uint64_t>> Starts;
  uint64_t FirstBlock = bitc::MODULE_BLOCK_ID;
  uint64_t End = 0; ///< The bit after the module, if that is whole.
};

/// The types of the reader, which last for as long as it does.
struct ReaderTypes {
  GetTypeByIDTy TypeOf;
  GetContainedTypeIDTy Contained;

  bool isPointer(unsigned Id) const {
    return TypeOf(Id) && TypeOf(Id)->isPointerTy();
  }
  llvm::Type *pointee(unsigned Id) const {
    return isPointer(Id) ? TypeOf(Contained(Id, 0)) : nullptr;
  }
};

} // namespace

static BitstreamEntry nextEntry(BitstreamCursor &Cursor) {
  return expectedToOptional(Cursor.advance())
      .value_or(BitstreamEntry::getError());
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
  for (bool GoesOn = true; GoesOn;) {
    Entry = nextEntry(Cursor);
    GoesOn = Entry.Kind == BitstreamEntry::SubBlock
                 ? noteBlock(Cursor, Entry.ID)
                 : Entry.Kind == BitstreamEntry::Record &&
                       expectedToOptional(Cursor.skipRecord(Entry.ID));
  }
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

void ModuleBlocks::visit(unsigned Id, size_t Index, Visitor Visit) {
  BitstreamCursor Cursor(Bitcode);
  Cursor.setBlockInfo(&Abbreviations);
  if (Index >= Starts[Id].size() ||
      errorToBool(Cursor.JumpToBit(Starts[Id][Index])) ||
      errorToBool(Cursor.EnterSubBlock(Id)))
    return;
  for (SmallVector<uint64_t, 16> Fields;; Fields.clear()) {
    const auto Entry = expectedToOptional(Cursor.advanceSkippingSubblocks());
    if (!Entry || Entry->Kind != BitstreamEntry::Record)
      return;
    const auto Code = expectedToOptional(Cursor.readRecord(Entry->ID, Fields));
    if (!Code || !Visit(*Code, Fields, Cursor.GetCurrentBitNo()))
      return;
  }
}

/// LLVM drops all of a module's `!tbaa` if one node is malformed, and then no
/// rule could report it. So the kind has another name while it is read.
static constexpr StringRef DisguisedTbaa = "Tbaa";

static std::string disguiseTbaa(StringRef Bitcode, ModuleBlocks &Blocks) {
  std::string Changed = Bitcode.str();
  auto Visit = [&](unsigned Code, ArrayRef<uint64_t> Fields, uint64_t End) {
    if (Code != bitc::METADATA_KIND || Fields.empty())
      return false;
    if (!equal(Fields.drop_front(), StringRef("tbaa").bytes()))
      return true;
    // Each letter is two chunks of 6 bits, and its case starts the second.
    const uint64_t Bit = End - 12 * DisguisedTbaa.size() + 6;
    Changed[Bit / 8] = char(Changed[Bit / 8] & ~(1 << Bit % 8));
    return false;
  };
  for (size_t I = 0, E = Blocks.count(bitc::METADATA_BLOCK_ID); I < E; ++I)
    Blocks.visit(bitc::METADATA_BLOCK_ID, I, Visit);
  return Changed;
}

static void keepSymbolType(Metadata *&Read, llvm::Type *Pointee) {
  auto *Symbol = mdconst::dyn_extract_or_null<Constant>(Read);
  if (!Symbol || !Pointee || !Pointee->isAggregateType())
    return;
  if (isa<UndefValue>(Symbol))
    Read = ConstantAsMetadata::get(UndefValue::get(Pointee));
  else if (auto *Global = dyn_cast<GlobalVariable>(Symbol);
           Global && Global->getValueType() != Pointee)
    Global->setMetadata(PointeesKind,
                        pointeeList(Global->getContext(), Pointee));
}

static void keepSignature(Function &F, unsigned Id, const ReaderTypes &Types) {
  SmallVector<llvm::Type *> Pointees;
  for (unsigned I = 0; I <= F.arg_size(); ++I)
    Pointees.push_back(Types.pointee(Types.Contained(Id, I)));
  if (any_of(Pointees, identity()))
    F.setMetadata(PointeesKind, pointeeList(F.getContext(), Pointees));
}

/// \p F is definition number \p Index, and has just been read.
static void keepInBody(Function &F, size_t Index, ModuleBlocks &Blocks,
                       const ReaderTypes &Types) {
  const unsigned Disguised = F.getContext().getMDKindID(DisguisedTbaa);
  std::vector<Instruction *> Casts;
  for (Instruction &I : instructions(F)) {
    if (isa<BitCastInst>(I) && I.getType()->isPointerTy())
      Casts.push_back(&I);
    if (MDNode *Tbaa = I.getMetadata(Disguised)) {
      I.setMetadata(Disguised, nullptr);
      I.setMetadata(LLVMContext::MD_tbaa, Tbaa);
    }
  }
  size_t Next = 0;
  auto Visit = [&](unsigned Code, ArrayRef<uint64_t> Fields, uint64_t) {
    if (Code == bitc::FUNC_CODE_INST_CAST && Fields.size() >= 3 &&
        Fields.back() == bitc::CAST_BITCAST)
      if (llvm::Type *Pointee = Types.pointee(Fields.drop_back().back()))
        Casts[Next++]->setMetadata(PointeesKind,
                                   pointeeList(F.getContext(), Pointee));
    return Next < Casts.size();
  };
  if (!Casts.empty() && Types.TypeOf)
    Blocks.visit(bitc::FUNCTION_BLOCK_ID, Index, Visit);
}

static Expected<std::unique_ptr<Module>> readKeeping(StringRef Bitcode,
                                                     LLVMContext &Context) {
  ModuleBlocks Blocks(Bitcode);
  const std::string Disguised = disguiseTbaa(Bitcode, Blocks);
  ReaderTypes Types;
  ParserCallbacks Callbacks(acceptLayout);
  Callbacks.MDType = [](Metadata **Read, unsigned Id, GetTypeByIDTy TypeOf,
                        GetContainedTypeIDTy Contained) {
    keepSymbolType(
        *Read,
        ReaderTypes{std::move(TypeOf), std::move(Contained)}.pointee(Id));
  };
  Callbacks.ValueType = [&](Value *Read, unsigned Id, GetTypeByIDTy TypeOf,
                            GetContainedTypeIDTy Contained) {
    Types = {std::move(TypeOf), std::move(Contained)};
    if (auto *F = dyn_cast<Function>(Read))
      keepSignature(*F, Id, Types);
  };
  auto Read = getLazyBitcodeModule({Disguised, ""}, Context, false, false,
                                   std::move(Callbacks));
  if (!Read)
    return Read;
  // LLVM is about to drop the markers' sizes, whatever their type.
  for (const Function &F : **Read)
    if (F.getName().starts_with("llvm.lifetime.") && F.arg_size() == 2 &&
        !F.getArg(0)->getType()->isIntegerTy(64))
      return createStringError(NarrowLifetime);
  size_t Index = 0;
  for (Function &F : **Read) {
    if (!F.isMaterializable())
      continue;
    if (Error Failed = F.materialize())
      return Failed;
    keepInBody(F, Index++, Blocks, Types);
  }
  if (Error Failed = (*Read)->materializeAll())
    return Failed;
  return Read;
}

std::string bitcodeFlaw(StringRef Bitcode) {
  return ModuleBlocks(Bitcode).flaw();
}

Expected<std::unique_ptr<Module>> parseBitcode(StringRef Bitcode,
                                               LLVMContext &Context) {
  auto Read = readKeeping(Bitcode, Context);
  if (!Read)
    return refuse("container.bitcode", "LLVM cannot read the bitcode: " +
                                           toString(Read.takeError()));
  return Read;
}

} // namespace opsmith::dxil::detail
