//===- Parts.cpp - The writer, and a container's parts --------------------===//
//
// The input is a module as text, a zero byte, and then edits of the parts of
// its container. They spare the bitcode, which LLVM's reader must trust.
//
//===----------------------------------------------------------------------===//

#include "dxil-ir/container/Parts.h"
#include "Fuzz.h"

#include "llvm/ADT/StringExtras.h"

using namespace opsmith::dxil;

/// An edit has five bytes: a part, an action, an offset of two, and a value.
static constexpr size_t EditSize = 5;

static void edit(std::vector<std::string> &Parts,
                 llvm::ArrayRef<uint8_t> Edit) {
  std::string &Part = Parts[Edit[0] % Parts.size()];
  const size_t At = (Edit[2] | Edit[3] << 8) % (Part.size() + 1);
  const char Value = char(Edit[4]);
  if (Edit[1] % 4 == 0)
    Part.insert(At, 4, Value);
  else if (Edit[1] % 4 == 1)
    Part.erase(At, Edit[4]);
  else
    Part.replace(At, 1, 1, Value);
}

void tryInput(std::string_view Bytes) {
  auto [Text, Edits] = llvm::StringRef(Bytes).split('\0');
  llvm::LLVMContext Context;
  Context.setDiagnosticHandlerCallBack(
      [](const llvm::DiagnosticInfo *, void *) {});
  const auto Read = llvm::expectedToOptional(parseModule(Text, Context));
  const auto Written =
      Read ? llvm::expectedToOptional(writeContainer(**Read)) : std::nullopt;
  if (!Written)
    return;
  // The program is the last part. Each of the others is its name and its data.
  std::vector<Container::Part> Views =
      cantFail(Container::read(*Written)).Parts;
  std::vector<std::string> Parts;
  for (auto [Name, Data] : llvm::drop_end(Views))
    Parts.push_back((Name + Data).str());
  for (; Edits.size() >= EditSize; Edits = Edits.drop_front(EditSize))
    edit(Parts, llvm::arrayRefFromStringRef(Edits));
  for (auto [View, Part] : llvm::zip(Views, Parts)) {
    Part.resize(std::max<size_t>(Part.size(), 4));
    View = {llvm::StringRef(Part).take_front(4),
            llvm::StringRef(Part).substr(4)};
    if (View.Name == "DXIL")
      return;
  }
  const std::string Changed = detail::assembleContainer(Views);
  verifyContainer(Changed, {true, true, /*Strict=*/true});
}
