//===- RuntimeRules.h - The rules that have no record ---------------------===//

#ifndef OPSMITH_RUNTIME_DRIVER_RUNTIMERULES_H
#define OPSMITH_RUNTIME_DRIVER_RUNTIMERULES_H

namespace opsmith::driver {

/// A rule that a reader applies, or that follows from the encodings.
struct RuntimeRule {
  const char *Id;
  const char *Text;
  /// After a fault of one that may not, the rules of the records cannot run.
  bool MayBeOff = false;
};

inline constexpr RuntimeRule SpirvRuntimeRules[] = {
    {"availability.capability",
     "the module must declare a capability that enables each instruction and "
     "enumerant",
     true},
    {"availability.version",
     "the module's version, or an extension that it declares, must have each "
     "instruction and enumerant",
     true},
    {"file.unreadable", "the file must be one that can be read"},
    {"id.bound", "an id must be at least 1, and less than the header's bound"},
    {"id.duplicate", "only one instruction may define an id"},
    {"id.kind",
     "an id must be a type, or an imported set, where one is needed"},
    {"id.undefined", "some instruction must define each id that is used"},
    {"module.magic", "a binary must start with SPIR-V's magic number"},
    {"module.size", "a binary may be 1 GiB at most"},
    {"module.truncated", "a binary must hold its header and its instructions "
                         "whole"},
    {"module.version", "the target must take the module's version", true},
    {"module.word-count", "an instruction's word count must not be 0"},
    {"operand.enumerant", "an enumerant must be one that the grammar has"},
    {"operand.extra", "an instruction may have no words after its operands"},
    {"operand.literal-type", "a literal's type must be an integer or a float"},
    {"operand.missing", "an instruction must have each operand that it needs"},
    {"operand.string", "a string must end within its instruction"},
    {"text.syntax", "a text must assemble"}};

inline constexpr RuntimeRule DxilRuntimeRules[] = {
    {"container.bitcode", "LLVM must be able to read the bitcode"},
    {"container.magic", "a container must start with DXBC"},
    {"container.part",
     "the parts must lie within the container, and not overlap"},
    {"container.program",
     "a container must have a DXIL part with a sound header"},
    {"container.truncated", "a container must be as long as its header says"},
    {"dxil.nesting", "types, constants and metadata may nest 1,024 deep"},
    {"text.nesting",
     "in text, types, constants and metadata may nest 256 deep"}};

} // namespace opsmith::driver

#endif
