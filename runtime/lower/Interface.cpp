//===- Interface.cpp - A kernel's work-group size and arguments -----------===//

#include "Interface.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace opsmith::lower::detail {

using spirv::detail::Hook;

static constexpr uint32_t DefaultLocalBytes = 1024;
static constexpr uint64_t MaxArgumentBytes = 65536;
/// The high half is the buffer's index, whatever the module's addressing.
static constexpr uint32_t BufferPointerBytes = 8;

static bool readGroupSize(Source &S, const Options &With, Interface &Out) {
  using Mode = spirv::ExecutionMode;
  for (Ref Inst = 1; Inst < S.M.Entries.size(); ++Inst) {
    const auto Which = Mode(S.Q.word(Inst, 1));
    if (S.hookOf(Inst) != Hook::ExecutionMode ||
        S.Q.ref(Inst, 0) != Out.Function ||
        !is_contained({Mode::LocalSize, Mode::LocalSizeId}, Which))
      continue;
    for (unsigned Axis = 0; Axis < 3; ++Axis) {
      const Ref Size = S.Q.ref(Inst, 2 + Axis);
      if (Which == Mode::LocalSizeId && S.roleOf(Size) != Role::Constant)
        return S.malformed(Inst, "each size must be a plain constant");
      Out.GroupSize[Axis] = Which == Mode::LocalSize ? S.Q.word(Inst, 2 + Axis)
                                                     : S.Q.word(Size, 0);
    }
    Out.GroupSizeFrom = Origin::Kernel;
    return !With.GroupSize || *With.GroupSize == Out.GroupSize ||
           S.refuse("lower.option", Inst,
                    "the kernel requires another work-group size");
  }
  if (With.GroupSize) {
    Out.GroupSize = *With.GroupSize;
    Out.GroupSizeFrom = Origin::Option;
  }
  return true;
}

bool findKernel(Source &S, const Options &With, Interface &Out) {
  std::vector<std::string> Names;
  for (Ref Inst = 1; Inst < S.M.Entries.size(); ++Inst) {
    if (S.hookOf(Inst) != Hook::EntryPoint ||
        S.Q.word(Inst, 0) != uint32_t(spirv::ExecutionModel::Kernel))
      continue;
    Names.push_back(S.stringAt(Inst, 2));
    if (With.Kernel.empty() || With.Kernel == Names.back())
      Out.Function = S.Q.ref(Inst, 1);
  }
  if (Names.empty())
    return S.refuse("lower.kernel", 0,
                    "the module has no entry point of the Kernel model");
  if (!Out.Function || (With.Kernel.empty() && Names.size() > 1))
    return S.refuse("lower.kernel", 0,
                    (Out.Function
                         ? "name a kernel"
                         : "no kernel is named '" + With.Kernel + "'") +
                        "; the module has " + join(Names, ", "));
  S.KernelName = With.Kernel.empty() ? Names[0] : With.Kernel;
  if (S.hookOf(Out.Function) != Hook::Function)
    return S.malformed(Out.Function, "an entry point must be a function");

  const auto Addressing =
      spirv::AddressingModel(S.Q.word(S.Q.memoryModel(), 0));
  if (!is_contained({spirv::AddressingModel::Physical32,
                     spirv::AddressingModel::Physical64},
                    Addressing))
    return S.malformed(
        S.Q.memoryModel(),
        "a kernel's addressing model must be Physical32 or Physical64");
  Out.AddressBytes = Addressing == spirv::AddressingModel::Physical32 ? 4 : 8;
  return readGroupSize(S, With, Out);
}

static bool classify(Source &S, Shapes &Types, Argument &A) {
  using spirv::StorageClass;
  A.Type = &Types.ofValue(A.Declared);
  if (A.Type->Is == Role::PointerType) {
    const auto Class = StorageClass(S.Q.word(A.Type->Declared, 0));
    A.Kind = Class == StorageClass::CrossWorkgroup    ? Argument::GlobalBuffer
             : Class == StorageClass::UniformConstant ? Argument::ConstantBuffer
                                                      : Argument::LocalBuffer;
    if (is_contained({StorageClass::CrossWorkgroup,
                      StorageClass::UniformConstant, StorageClass::Workgroup},
                     Class))
      return true;
    A.IsIndirect = Class == StorageClass::Function;
    A.Type = A.IsIndirect ? &Types.pointee(*A.Type) : A.Type;
  }
  const bool IsOpaque =
      is_contained({Role::ImageType, Role::SamplerType}, A.Type->Is) &&
      !A.IsIndirect;
  if (IsOpaque)
    A.Kind =
        A.Type->Is == Role::ImageType ? Argument::Image : Argument::Sampler;
  else if (A.Type->Is == Role::VectorType)
    A.Kind = Argument::Vector;
  else
    A.Kind = A.Type->Members.empty() ? Argument::Scalar : Argument::Struct;
  return IsOpaque ||
         (!A.Type->HasAddress && A.Type->Lanes != Lane::Opaque &&
          A.Type->Size) ||
         S.refuse("lower.type", A.Declared,
                  "a host cannot pass this argument: it must be numbers, an "
                  "image, a "
                  "sampler, or a global, constant or local pointer");
}

template <typename T>
static T choose(const std::map<unsigned, T> &Given, unsigned Position, T Usual,
                Argument &A) {
  const auto Found = Given.find(Position);
  A.From = Found == Given.end() ? Origin::Default : Origin::Option;
  return Found == Given.end() ? Usual : Found->second;
}

static bool checkOptions(Source &S, const Options &With, const Interface &Out) {
  auto Check = [&](const auto &Given, Argument::Tag Kind, StringRef What) {
    return all_of(make_first_range(Given), [&](unsigned Position) {
      return (Position < Out.Arguments.size() &&
              Out.Arguments[Position].Kind == Kind) ||
             S.refuse("lower.option", 0,
                      "argument " + Twine(Position) + " is not " + What +
                          "; arguments count from 0");
    });
  };
  for (const auto &[Position, State] : With.Samplers)
    if (State.Mode > Sampler::Addressing::Clamp && !State.IsNormalized)
      return S.refuse("lower.option", 0,
                      "the sampler of argument " + Twine(Position) +
                          " repeats, which needs normalized coordinates");
  return Check(With.LocalBytes, Argument::LocalBuffer, "a local buffer") &&
         Check(With.Samplers, Argument::Sampler, "a sampler") &&
         Check(With.IsSigned, Argument::Image, "an image");
}

bool readArguments(Source &S, Shapes &Types, const Options &With,
                   Interface &Out) {
  uint64_t Used = 0;
  for (Ref Inst = Out.Function + 1;
       Inst < S.M.Entries.size() && !S.M.Entries[Inst].Block &&
       S.M.Entries[Inst].Function == Out.Function;
       ++Inst) {
    if (S.hookOf(Inst) != Hook::Parameter)
      continue;
    const unsigned Position = Out.Arguments.size();
    Argument &A = Out.Arguments.emplace_back();
    A.Declared = Inst;
    if (!classify(S, Types, A))
      return false;
    auto Number = [&](std::vector<unsigned> &Among) {
      A.Ordinal = Among.size();
      Among.push_back(Position);
    };
    auto Place = [&](uint64_t Size, uint64_t Align) {
      A.Offset = alignTo(Used, Align);
      A.Size = Size;
      Used = alignTo(Used, Align) + Size;
    };
    if (A.Kind == Argument::Image) {
      Number(Out.Images);
    } else if (A.Kind == Argument::Sampler) {
      Number(Out.Samplers);
      const Sampler State = choose(With.Samplers, Position, Sampler(), A);
      A.State = uint32_t(State.Mode) |
                (State.IsNormalized ? NormalizedBit : 0) |
                (State.IsLinear ? LinearBit : 0);
    } else if (A.Kind == Argument::LocalBuffer) {
      A.Size = choose(With.LocalBytes, Position, DefaultLocalBytes, A);
    } else if (A.Kind == Argument::GlobalBuffer ||
               A.Kind == Argument::ConstantBuffer) {
      Number(Out.Buffers);
      Place(BufferPointerBytes, BufferPointerBytes);
    } else {
      Place(A.Type->Size, A.Type->Align);
    }
  }
  Out.ImageData = alignTo(Used, 8);
  Used = alignTo(
      std::max<uint64_t>(alignTo(Used, 8) + 8 * Out.Images.size(), 1), 16);
  Out.ArgumentBytes = Used;
  if (Used > MaxArgumentBytes)
    return S.refuse("lower.limit", 0,
                    "the arguments take " + Twine(Used) +
                        " bytes, and a constant buffer holds " +
                        Twine(MaxArgumentBytes));
  return checkOptions(S, With, Out);
}

} // namespace opsmith::lower::detail
