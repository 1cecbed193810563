// Uses llvm/DXILOperation.inc as LLVM's DirectX back end does, and prints what
// it holds of each operation.

#include <cstdint>
#include <cstdio>
#include <vector>

namespace {
namespace dxil {
enum class OpCode : unsigned {
#define DXIL_OPCODE(Number, Name) Name = (Number),
#include "DXILOperation.inc"
};
enum class OpCodeClass : unsigned {
#define DXIL_OPCLASS(Name) Name,
#include "DXILOperation.inc"
};
enum class OpParamType : unsigned {
#define DXIL_OP_PARAM_TYPE(Name) Name,
#include "DXILOperation.inc"
};
struct Attributes {
#define DXIL_ATTRIBUTE(Name) bool Name = false;
#include "DXILOperation.inc"
};
struct Properties {
#define DXIL_PROPERTY(Name) bool Name = false;
#include "DXILOperation.inc"
};
} // namespace dxil

enum OverloadKind : uint16_t {
  UNDEFINED = 0,
  HALF = 2,
  FLOAT = 4,
  DOUBLE = 8,
  I1 = 16,
  I8 = 32,
  I16 = 64,
  I32 = 128,
  I64 = 256,
};
struct Version {
  unsigned Major, Minor;
};
template <typename Mask> struct Versioned {
  Version Since;
  Mask Valid;
};
struct OpCodeProperty {
  dxil::OpCode OpCode;
  unsigned OpCodeNameOffset;
  dxil::OpCodeClass OpCodeClass;
  unsigned OpCodeClassNameOffset;
  std::vector<Versioned<uint16_t>> Overloads;
  std::vector<Versioned<uint32_t>> Stages;
  int OverloadParamIndex;
};
} // namespace

#define DXIL_OP_OPERATION_TABLE
#include "DXILOperation.inc"

static constexpr const char *TypeNames[] = {
#define DXIL_OP_PARAM_TYPE(Name) #Name,
#include "DXILOperation.inc"
};

static void printAttributes(dxil::OpCode Op) {
#define DXIL_OP_ATTRIBUTES(Code, Major, Minor, ...)                            \
  if (Op == (Code) && dxil::Attributes{__VA_ARGS__}.ReadNone)                  \
    std::printf(" readnone");
#include "DXILOperation.inc"
}

static void print(dxil::OpCode Op,
                  const std::vector<dxil::OpParamType> &Types) {
  const OpCodeProperty &Row = *getOpCodeProperty(Op);
  std::printf("%u %s dx.op.%s", static_cast<unsigned>(Row.OpCode),
              getOpCodeName(Op), getOpCodeClassName(Row));
  for (const dxil::OpParamType Type : Types)
    std::printf(" %s", TypeNames[static_cast<unsigned>(Type)]);
  std::printf(", overload %d from 1.%u mask %u%s", Row.OverloadParamIndex,
              Row.Overloads[0].Since.Minor, unsigned{Row.Overloads[0].Valid},
              Row.Stages[0].Valid & ShaderKind::vertex ? " vertex" : "");
  printAttributes(Op);
  std::printf("\n");
}

int main() {
#define DXIL_OP_FUNCTION_TYPE(Code, ...) print(Code, {__VA_ARGS__});
#include "DXILOperation.inc"
}
