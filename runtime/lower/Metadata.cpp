//===- Metadata.cpp - A kernel's interface, as JSON -----------------------===//

#include "Interface.h"

#include "llvm/Support/JSON.h"

using namespace llvm;

namespace opsmith::lower::detail {

static constexpr int FormatVersion = 1;

static const char *spell(Origin From) {
  return From == Origin::Kernel   ? "kernel"
         : From == Origin::Option ? "option"
                                  : "default";
}

static json::Value textOf(const std::string &Text) {
  return json::isUTF8(Text) ? Text : json::fixUTF8(Text);
}

static json::Object registerOf(const char *Class, uint32_t Register) {
  return json::Object{{"class", Class}, {"register", Register}, {"space", 0}};
}

static json::Object samplerOf(uint32_t State, uint32_t Register) {
  static constexpr std::array<const char *, 5> Modes = {
      "none", "clamp_to_edge", "clamp", "repeat", "mirrored_repeat"};
  return json::Object{
      {"addressing",
       Modes[std::min<size_t>(State % NormalizedBit, Modes.size() - 1)]},
      {"normalized", (State & NormalizedBit) != 0},
      {"filter", State & LinearBit ? "linear" : "nearest"},
      {"bindings", json::Array{registerOf("Sampler", Register)}}};
}

static json::Object imageOf(const Source &S, const Argument &A, uint32_t Data) {
  json::Array Views;
  for (const Binding &B : A.Bindings) {
    json::Object View = registerOf(nameOf(B.Is.Class), B.Is.Register);
    View["type"] = B.Is.Component == dxil::ComponentType::F32   ? "float"
                   : B.Is.Component == dxil::ComponentType::I32 ? "sint"
                                                                : "uint";
    View["type_from"] = spell(B.TypeFrom);
    View["dimension"] = nameOf(B.Is.Kind);
    Views.push_back(std::move(View));
  }
  auto Word = [&](unsigned Position) {
    return S.Q.word(A.Type->Declared, Position);
  };
  const auto Dim = spirv::Dim(Word(1));
  const auto Access = spirv::AccessQualifier(Word(7));
  return json::Object{
      {"dim", Dim == spirv::Dim::Buffer ? "Buffer"
              : Word(1) < 3             ? std::to_string(Word(1) + 1) + "D"
                                        : "other"},
      {"depth", Word(2) == 1},
      {"arrayed", Word(3) == 1},
      {"access", Access == spirv::AccessQualifier::ReadOnly    ? "read_only"
                 : Access == spirv::AccessQualifier::WriteOnly ? "write_only"
                                                               : "read_write"},
      {"channel_order_offset", Data},
      {"channel_type_offset", Data + 4},
      {"bindings", std::move(Views)}};
}

static json::Object argumentOf(const Source &S, const Interface &Host,
                               const Argument &A) {
  static constexpr const char *Kinds[] = {
      "scalar",          "vector",       "struct", "global_buffer",
      "constant_buffer", "local_buffer", "image",  "sampler"};
  json::Object Made{
      {"offset", A.Offset}, {"size", A.Size}, {"bindings", json::Array()}};
  if (A.Kind == Argument::Image) {
    Made = imageOf(S, A, Host.ImageData + 8 * A.Ordinal);
  } else if (A.Kind == Argument::Sampler) {
    Made = samplerOf(A.State, A.Ordinal);
    Made["state_from"] = spell(A.From);
  } else if (A.Kind == Argument::LocalBuffer) {
    Made.erase("offset");
    Made["size_from"] = spell(A.From);
  } else if (A.Kind == Argument::GlobalBuffer ||
             A.Kind == Argument::ConstantBuffer) {
    Made["bindings"] = json::Array{registerOf("UAV", A.Ordinal)};
  }
  Made["kind"] = Kinds[A.Kind];
  if (const std::string Name = S.nameOf(A.Declared); !Name.empty())
    Made["name"] = textOf(Name);
  return Made;
}

std::string metadataOf(const Source &S, const Options &With,
                       const Interface &Host) {
  json::Array Arguments;
  for (const Argument &A : Host.Arguments)
    Arguments.push_back(argumentOf(S, Host, A));
  json::Array Inline;
  for (uint32_t State : Host.InlineSamplers)
    Inline.push_back(samplerOf(State, Host.Samplers.size() + Inline.size()));
  json::Object ForArguments = registerOf("CBV", ArgumentData);
  ForArguments["size"] = Host.ArgumentBytes;
  json::Object ForWork = registerOf("CBV", WorkData);
  ForWork["size"] = WorkDataBytes;
  // As defs/lowering/work-item.td reads them.
  ForWork["offsets"] = json::Object{{"global_offset", 0},
                                    {"work_dim", 12},
                                    {"group_count", 16},
                                    {"first_group", 32}};
  return formatv("{0:2}\n",
                 json::Value(json::Object{
                     {"version", FormatVersion},
                     {"kernel", textOf(S.KernelName)},
                     {"shader_model", "6." + std::to_string(With.Minor)},
                     {"address_bits", 8 * Host.AddressBytes},
                     {"work_group_size", json::Array(Host.GroupSize)},
                     {"work_group_size_from", spell(Host.GroupSizeFrom)},
                     {"argument_buffer", std::move(ForArguments)},
                     {"work_buffer", std::move(ForWork)},
                     {"arguments", std::move(Arguments)},
                     {"inline_samplers", std::move(Inline)}}));
}

} // namespace opsmith::lower::detail
