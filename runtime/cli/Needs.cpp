//===- Needs.cpp - opsmith needs ------------------------------------------===//

#include "opsmith/spirv/Needs.h"
#include "Input.h"
#include "Records.h"
#include "opsmith/spirv/Device.h"

using namespace llvm;

namespace opsmith::cli {
namespace {

class NeedsCommand : public Command {
public:
  explicit NeedsCommand(cl::OptionCategory &Category)
      : Command("needs", "Print what a SPIR-V module must declare", Category) {}

  ExitStatus run() override {
    std::optional<spirv::Target> For;
    if (!Defs.load() || !readTarget(Env, For, Defs.spirv()))
      return Misused;
    const Input Source(Path, {For}, Defs.spirv());
    if (!Source.module())
      return Source.refuse();
    auto Found = spirv::needsOf(*Source.module(), For);
    if (!Found)
      return Source.refuse(Found.error());
    DeviceNeeds OfDevice;
    if (For)
      OfDevice = spirv::deviceNeedsOf(*Source.module(), *Found, *For);
    if (AsJson)
      printJson(Source, *Found, OfDevice);
    else
      printLines(Source, *Found, OfDevice);
    return Success;
  }

private:
  using DeviceNeeds = std::vector<spirv::DeviceNeed>;

  static StringRef kindOf(const spirv::DeviceNeed &N) {
    if (N.Is == spirv::DeviceNeed::Enable)
      return "enable";
    return N.Is == spirv::DeviceNeed::Feature ? "feature" : "limit";
  }

  static void print(const Input &Source, StringRef Kind, const spirv::Need &N) {
    outs() << Kind << ' ' << N.Name;
    if (!N.Op.empty())
      outs() << ": " << N.Op << " at "
             << Source.source().placeOf(
                    Source.locate({"", "", "", "", "", N.Word, N.Word}));
    if (!N.Reason.empty())
      outs() << (N.Op.empty() ? ": for " : ", for ") << N.Reason;
    outs() << '\n';
  }

  static void printLines(const Input &Source, const spirv::Needs &Found,
                         const DeviceNeeds &OfDevice) {
    print(Source, "version", Found.Version);
    for (const spirv::Need &Capability : Found.Capabilities)
      print(Source, "capability", Capability);
    for (const spirv::Need &Extension : Found.Extensions)
      print(Source, "extension", Extension);
    for (const spirv::DeviceNeed &N : OfDevice) {
      if (N.Is == spirv::DeviceNeed::Enable)
        outs() << "enable " << N.For << ": " << N.Requirement << '\n';
      else
        print(Source, kindOf(N), {N.Requirement, 0, N.Op, "", N.Word});
    }
  }

  static void printJson(const Input &Source, const spirv::Needs &Found,
                        const DeviceNeeds &OfDevice) {
    auto WithCause = [&](json::Object Object, const auto &N) -> json::Value {
      if (!N.Op.empty()) {
        Object["op"] = N.Op;
        Object["word"] = N.Word;
        if (const size_t Line = Source.source().find(N.Word).Line)
          Object["line"] = Line;
      }
      return Object;
    };
    auto One = [&](const spirv::Need &N) {
      json::Object Object{{"name", N.Name}};
      if (!N.Reason.empty())
        Object["reason"] = N.Reason;
      return WithCause(std::move(Object), N);
    };
    json::Array Device;
    for (const spirv::DeviceNeed &N : OfDevice)
      Device.push_back(WithCause(json::Object{{"kind", kindOf(N)},
                                              {"requirement", N.Requirement},
                                              {"for", N.For}},
                                 N));
    auto Each = [&](const std::vector<spirv::Need> &List) {
      return json::Array(map_range(List, One));
    };
    json::Object All{{"file", jsonText(Source.path())},
                     {"version", One(Found.Version)},
                     {"capabilities", Each(Found.Capabilities)},
                     {"extensions", Each(Found.Extensions)},
                     {"device", std::move(Device)}};
    outs() << json::Value(std::move(All)) << '\n';
  }

  cl::opt<std::string> Path{cl::Positional, cl::init("-"), cl::desc("FILE"), In,
                            Under};
  cl::opt<std::string> Env{
      "target-env", cl::value_desc("ENV"), In, Under,
      cl::desc("Such as vulkan1.3; some needs depend on it")};
  cl::opt<bool> AsJson{"json", In, Under, cl::desc("Print one line of JSON")};
  Records Defs{In, Under};
};

} // namespace

std::unique_ptr<Command> makeNeeds(cl::OptionCategory &Category) {
  return std::make_unique<NeedsCommand>(Category);
}

} // namespace opsmith::cli
