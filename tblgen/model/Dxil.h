//===- Dxil.h - The checked model of DXIL ---------------------------------===//

#ifndef OPSMITH_TBLGEN_MODEL_DXIL_H
#define OPSMITH_TBLGEN_MODEL_DXIL_H

#include "model/Checks.h"

#include <deque>
#include <utility>

#include <variant>

namespace opsmith::tblgen {

struct DxilFamily;

/// A type in a signature or a struct.
struct DxilType {
  std::string Label; ///< Its enumerator in `ParamType`.
  std::string Shape; ///< An enumerator of the schema's `Shape`.
  std::string Name;  ///< A scalar's spelling.
  std::string Suffix;
  const DxilType *Inner = nullptr;
  const DxilType *Scalar = nullptr;
  const DxilFamily *Family = nullptr;
  /// A scalar's bit in masks, a variable's index, a vector's size, or a
  /// pointer's address space.
  unsigned Number = 0;
};

/// One body of a dx.types struct.
struct DxilForm {
  std::string Name;
  std::vector<const DxilType *> Members;
  uint32_t Scalars = 0;
  bool ForVectors = false;
  bool ForNative16 = false;
};

/// The bodies that a struct may have, by its argument.
struct DxilFamily {
  std::vector<DxilForm> Forms;
};

/// An operand after the opcode.
struct DxilOperand {
  std::string Name;
  const DxilType *Type = nullptr;
  const Kind *Values = nullptr;
  int64_t Max = -1;
  bool IsConstant = false;
};

/// The types that one overload variable may take.
struct DxilTypeSet {
  uint32_t Scalars = 0;
  uint32_t Vectors = 0;
  bool Object = false;
  bool UserStruct = false;
  unsigned AddressSpace = 0;
};

/// Values with the minor version from which each holds, oldest first.
template <typename T> using ByVersion = std::vector<std::pair<unsigned, T>>;

/// A signature and its attributes.
struct DxilClass {
  std::string Symbol;
  const DxilType *Result = nullptr;
  std::vector<DxilOperand> Operands;
  ByVersion<uint32_t> Attributes;
  uint32_t Variables = 0; ///< A bit for each overload variable in use.
};

/// An operation.
struct DxilOp {
  std::string Name;
  std::string Summary;
  std::string Source;
  uint32_t Opcode = 0;
  const DxilClass *Class = nullptr;
  unsigned Since = 0;
  ByVersion<std::vector<DxilTypeSet>> Overloads;
  ByVersion<uint32_t> Stages;
  uint32_t Properties = 0;
  std::vector<Checks> Specs;
};

/// A stage, an attribute or a property: a member of a set of up to 32.
struct DxilFlag {
  std::string Identifier;
  std::string Name;
  unsigned Bit = 0;
  unsigned Since = 0;
  bool Always = false;
};

/// A table that the runtime reads.
struct DxilTable {
  /// It holds numbers, unless it has a kind or is text.
  struct Column {
    std::string Name;
    const Kind *Of = nullptr;
    bool IsText = false;
  };
  using Cell = std::variant<const Case *, uint32_t, std::string>;

  std::string Name;
  std::vector<Column> Columns;
  std::vector<std::vector<Cell>> Rows;
};

/// Everything that the records say of DXIL.
struct DxilModel {
  std::vector<unsigned> Versions;
  std::vector<DxilFlag> Stages, Attributes, Properties;
  std::deque<DxilType> Types;
  std::deque<DxilFamily> Families;
  std::deque<DxilClass> Classes;
  std::deque<DxilOp> Ops; ///< By opcode.
  std::vector<std::pair<std::string, std::string>> ObjectSuffixes;
  std::vector<DxilTable> Tables;
  /// The position or the tag of each field of the metadata, by its name.
  std::vector<std::pair<std::string, uint32_t>> Places;
  unsigned MaxVectorSize = 0;
  unsigned Native16Since = 0;
  unsigned NewestReleased = 0;
};

} // namespace opsmith::tblgen

#endif
