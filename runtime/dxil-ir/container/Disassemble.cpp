//===- Disassemble.cpp - A module as text, with its operations named ------===//

#include "dxil-ir/Facts.h"
#include "dxil-ir/Pointees.h"
#include "dxil-ir/Resources.h"
#include "opsmith/dxil/Container.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/AssemblyAnnotationWriter.h"
#include "llvm/IR/Constants.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/FormattedStream.h"

using namespace llvm;

namespace opsmith::dxil {

using namespace detail;

namespace {

class OperationNamer : public AssemblyAnnotationWriter {
public:
  explicit OperationNamer(const Tables &T) : T(T) {}

  void printInfoComment(const Value &V, formatted_raw_ostream &OS) override {
    const std::optional<uint32_t> Opcode = opcodeOf(&V);
    const OpRow *Op = Opcode ? findOp(T, *Opcode) : nullptr;
    if (!Op)
      return;
    OS << "  ; " << T.Strings + Op->Name << '(';
    interleaveComma(T.Operands[Op->Operands], OS,
                    [&](const OperandRow &Row) { OS << T.Strings + Row.Name; });
    OS << ')';
  }

private:
  const Tables &T;
};

} // namespace

static void printBinding(raw_ostream &OS, const Resource &R) {
  OS << formatv(";   {0,-12} {1} {2}", registerName(R), nameOf(R.Class),
                nameOf(R.Kind));
  if (isTyped(R))
    OS << '<' << nameOf(R.Component) << '>';
  if (R.Size)
    OS << " of " << R.Size << " bytes";
  if (R.Count != 1)
    OS << " [" << (R.Count == Resource::Unbounded ? "" : utostr(R.Count))
       << ']';
  if (!R.Name.empty())
    printEscapedString(R.Name, OS << ' ');
  OS << '\n';
}

/// The definitions of the structs that only an attachment of a global names.
/// LLVM's printer leaves them out, and its parser needs them.
static std::string hiddenStructs(const Module &M) {
  SetVector<llvm::Type *> Named;
  for (const GlobalObject &Global : M.global_objects())
    if (const MDNode *List = Global.getMetadata(PointeesKind))
      for (unsigned I = 0; I < List->getNumOperands(); ++I)
        if (const Constant *Sample = constantAt(List, I))
          Named.insert(Sample->getType());
  const SmallPtrSet<const llvm::Type *, 16> Printed(
      from_range, M.getIdentifiedStructTypes());
  std::string Text;
  for (size_t I = 0; I < Named.size(); ++I) {
    Named.insert_range(Named[I]->subtypes());
    if (const auto *Struct = dyn_cast<llvm::StructType>(Named[I]);
        Struct && Struct->hasName() && !Printed.contains(Struct))
      raw_string_ostream(Text) << *Struct << '\n';
  }
  return Text;
}

std::string disassemble(const Module &M, const Checker &Code) {
  std::string Text;
  raw_string_ostream OS(Text);
  const std::vector<Resource> Resources = resourcesOf(M);
  OS << (Resources.empty() ? "; No bindings\n" : "; Bindings:\n");
  for (const Resource &R : Resources)
    printBinding(OS, R);
  OperationNamer Namer(Code.detail().dialect().Ops);
  M.print(OS, &Namer);
  // The first empty line ends the module's heading.
  const size_t Heading = Text.find("\n\n");
  return Text.insert(Heading == std::string::npos ? Text.size() : Heading + 2,
                     hiddenStructs(M));
}

} // namespace opsmith::dxil
