//===- Faults.cpp - A diagnostic, as a program reads it -------------------===//

#include "Faults.h"

using namespace llvm;

namespace opsmith::cli {

json::Value jsonText(StringRef Text) {
  return json::isUTF8(Text) ? Text.str() : json::fixUTF8(Text);
}

static void addText(json::Object &To, StringRef Key, StringRef Text) {
  if (!Text.empty())
    To[Key] = jsonText(Text);
}

static json::Object placeAsJson(const driver::Place &At) {
  if (At.Line)
    return json::Object{{"line", At.Line}, {"column", At.Column}};
  json::Object Object{{"word", At.Word}};
  addText(Object, "instruction", At.Text);
  return Object;
}

json::Value toJson(const driver::Source &From, const Fault &F) {
  const spirv::Diagnostic &D = F.What;
  json::Object Object = placeAsJson(From.find(F));
  Object["rule"] = D.Rule;
  Object["op"] = D.Op;
  Object["message"] = jsonText(D.Message);
  addText(Object, "found", D.Found);
  addText(Object, "vuid", D.Vuid);
  addText(Object, "remedy", D.Remedy);
  if (!F.Where) {
    Object["word"] = D.Word;
    Object["operand_word"] = D.OperandWord;
  }
  if (!D.Related.empty())
    Object["related"] =
        json::Array(map_range(D.Related, [&](size_t Word) -> json::Value {
          return placeAsJson(From.find(Word));
        }));
  if (const std::optional<driver::SourcePlace> Origin = From.originOf(F)) {
    json::Object Shader{{"file", jsonText(Origin->File)},
                        {"line", Origin->Line},
                        {"column", Origin->Column}};
    addText(Shader, "text", Origin->Text);
    Object["source"] = std::move(Shader);
  }
  return Object;
}

} // namespace opsmith::cli
