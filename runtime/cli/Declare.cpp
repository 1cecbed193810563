//===- Declare.cpp - opsmith declare --------------------------------------===//

#include "opsmith/dxil/Declare.h"
#include "Command.h"
#include "Records.h"

using namespace llvm;

namespace opsmith::cli {
namespace {

class DeclareCommand : public Command {
public:
  explicit DeclareCommand(cl::OptionCategory &Category)
      : Command("declare", "Print a DXIL operation's declaration", Category) {}

  ExitStatus run() override {
    if (!Defs.load())
      return Misused;
    dxil::Target For{std::nullopt, Stage, MinPrecision};
    if (Model.getNumOccurrences() &&
        !readShaderModel(Model, For.Minor.emplace()))
      return Misused;
    auto Declared = dxil::declare(Op, {Overloads.begin(), Overloads.end()}, For,
                                  Defs.dxil().detail().operations());
    if (!Declared)
      return fail(Refused, Declared.error().Message + " [" +
                               Declared.error().Rule + "]");
    if (WithTypes)
      for (const dxil::StructType &Struct : Declared->Structs)
        outs() << Struct.str() << '\n';
    outs() << Declared->str() << '\n';
    return Success;
  }

private:
  cl::opt<std::string> Op{cl::Positional, cl::Required, cl::desc("OP"), In,
                          Under};
  cl::list<std::string> Overloads{cl::Positional, cl::desc("[OVERLOAD...]"), In,
                                  Under};
  cl::opt<std::string> Model{
      "shader-model", cl::value_desc("6.N"), In, Under,
      cl::desc("The shader model; by default the newest")};
  cl::opt<std::string> Stage{
      "stage", cl::value_desc("STAGE"), In, Under,
      cl::desc("Such as pixel or compute; by default any")};
  cl::opt<bool> MinPrecision{"min-precision", In, Under,
                             cl::desc("16-bit types are not native")};
  cl::opt<bool> WithTypes{
      "types", In, Under,
      cl::desc("Print the dx.types structs that it names too")};
  Records Defs{In, Under};
};

} // namespace

std::unique_ptr<Command> makeDeclare(cl::OptionCategory &Category) {
  return std::make_unique<DeclareCommand>(Category);
}

} // namespace opsmith::cli
