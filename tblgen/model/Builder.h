//===- Builder.h - The steps from records to a model ----------------------===//

#ifndef OPSMITH_TBLGEN_MODEL_BUILDER_H
#define OPSMITH_TBLGEN_MODEL_BUILDER_H

#include "model/Model.h"
#include "model/Reader.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringMap.h"

namespace opsmith::tblgen {

/// A model under construction, and which record became which part of it.
struct Builder {
  explicit Builder(const llvm::RecordKeeper &Records) : In(Records) {}

  Reader In;
  std::unique_ptr<Model> Out = std::make_unique<Model>();
  llvm::DenseMap<const Record *, Kind *> Kinds;
  llvm::DenseMap<const Record *, Case *> Cases;
  llvm::DenseMap<const Record *, Instruction *> Instructions;
  llvm::DenseMap<const Record *, Function *> Functions;
  llvm::DenseMap<const Record *, DxilOp *> DxilOps;
  /// The builtins and the facts, for the expressions that the model writes.
  llvm::StringMap<const Function *> Natives;
  /// By whether opsmith's own records have it, and the id.
  Claims<std::pair<bool, std::string>> RuleIds;
  Claims<std::pair<const Record *, std::string>> OwnIds;
};

/// An operand as written, with Optional and Repeated taken off.
struct WrittenOperand {
  const llvm::Init *Value = nullptr;
  Quantifier Count = Quantifier::One;
};

/// Takes the quantifier off \p Value.
WrittenOperand unwrapOperand(Reader &In, const llvm::Init *Value);

/// The capabilities in \p R's list \p Field; reports any other case.
std::vector<const Case *> readCapabilities(Builder &B, const Record *R,
                                           StringRef Field, Place At);

/// Reads "1.3" as a module's header would hold it.
uint32_t readVersion(Reader &In, const Record *R, StringRef Field);

/// The steps, in the order in which they run.
/// @{
void readEnums(Builder &B);
void readEncodings(Builder &B);
void readAvailability(Builder &B);
void readFunctions(Builder &B);
void readSpecs(Builder &B);
void readDxil(Builder &B);
void readDxilTables(Builder &B);
void readDxilRules(Builder &B);
void readLowering(Builder &B);
void compileRules(Builder &B);
/// @}

/// Parts of `readLowering`. \p Places has the place of each pattern.
/// @{
void checkAdmittedTypes(Builder &B, llvm::ArrayRef<Place> Places);
void checkOverlap(Builder &B, llvm::ArrayRef<Place> Places);
/// @}

} // namespace opsmith::tblgen

#endif
