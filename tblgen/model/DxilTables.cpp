//===- DxilTables.cpp - The tables that the DXIL runtime reads ------------===//

#include "model/Builder.h"

using namespace llvm;

namespace opsmith::tblgen {

static std::optional<DxilTable::Cell>
readCell(Builder &B, const DxilTable::Column &Column, const Init *Value) {
  if (Column.Of) {
    if (const Case *Own = B.Cases.lookup(asDef(Value));
        Own && Own->Of == Column.Of)
      return Own;
  } else if (const auto *Text = dyn_cast<StringInit>(Value)) {
    if (Column.IsText)
      return Text->getValue().str();
  } else if (const auto *Number = dyn_cast<IntInit>(Value)) {
    if (!Column.IsText && isUInt<32>(Number->getValue()))
      return uint32_t(Number->getValue());
  }
  return std::nullopt;
}

static void readColumns(Builder &B, const Record *R, DxilTable &Table) {
  const DagInit *Columns = B.In.namedList(R, "columns");
  for (unsigned I = 0; Columns && I < Columns->getNumArgs(); ++I) {
    const Record *Type = asDef(Columns->getArg(I));
    const StringRef TypeName = Type ? originalName(Type) : "";
    const DxilTable::Column Own{Columns->getArgNameStr(I).str(),
                                B.Kinds.lookup(Type), TypeName == "Text"};
    B.In.checkIdentifier(Reader::at(R), Own.Name);
    if (Own.Of ? !Own.Of->IsDxil : !Own.IsText && TypeName != "Int")
      B.In.error(Reader::at(R), "the column " + Own.Name + " has no known type",
                 "use Int, Text or a DxilEnum");
    Table.Columns.push_back(Own);
  }
}

void readDxilTables(Builder &B) {
  for (const Record *R : B.In.all("NodePart"))
    if (!R->isAnonymous())
      B.Out->Dxil.Places.emplace_back(B.In.name(R),
                                      B.In.integer(R, "place", 0, UINT32_MAX));
  for (const Record *R : B.In.all("DxilTable")) {
    DxilTable &Table = B.Out->Dxil.Tables.emplace_back();
    Table.Name = B.In.name(R, "DX_");
    readColumns(B, R, Table);
    for (const DagInit *Row : B.In.dags(R, "rows")) {
      std::vector<DxilTable::Cell> &Cells = Table.Rows.emplace_back();
      for (const auto &[Column, Value] : zip(Table.Columns, Row->getArgs()))
        if (const auto Own = readCell(B, Column, Value))
          Cells.push_back(*Own);
      if (Cells.size() != Table.Columns.size() ||
          Cells.size() != Row->getNumArgs())
        B.In.error(Reader::at(R),
                   Row->getAsString() + " does not fit the table's columns",
                   "give one value of each column's type");
    }
    if (Table.Rows.empty())
      B.In.error(Reader::at(R), "the table has no rows", "give it one");
  }
}

} // namespace opsmith::tblgen
