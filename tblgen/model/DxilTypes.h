//===- DxilTypes.h - The types of DXIL signatures -------------------------===//

#ifndef OPSMITH_TBLGEN_MODEL_DXILTYPES_H
#define OPSMITH_TBLGEN_MODEL_DXILTYPES_H

#include "model/Builder.h"

namespace opsmith::tblgen {

/// Turns type records into the model's types, each once.
class DxilTypeReader {
public:
  /// Reads the scalars and every other named type.
  explicit DxilTypeReader(Builder &B);

  /// Never null: a fault gives a stand-in.
  const DxilType *read(const Record *R);
  /// A bit for each scalar in \p R's list \p Field.
  uint32_t scalarMask(const Record *R, StringRef Field);

private:
  const DxilFamily *readFamily(const Record *R);
  void readShape(const Record *R, DxilType &T);

  Builder &B;
  llvm::DenseMap<const Record *, const DxilType *> Types;
  llvm::DenseMap<const Record *, const DxilFamily *> Families;
  Claims<std::string> Labels;
  unsigned ScalarCount = 0;
  DxilType StandIn;
};

/// A bit for each overload variable that \p T mentions.
uint32_t variablesOf(const DxilType &T);

} // namespace opsmith::tblgen

#endif
