//===- opsmith.h - SPIR-V verified, assembled and printed, from C ---------===//
//
// No call keeps a pointer that it was given, aborts or throws. Calls share no
// state, so any number may run at once. docs/c-interface.md has examples.
//
//===----------------------------------------------------------------------===//

#ifndef OPSMITH_OPSMITH_H
#define OPSMITH_OPSMITH_H

// NOLINTBEGIN(readability-identifier-naming): these are the names of C.

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/// The first three are the exit statuses of the commands.
typedef enum opsmith_status {
  OPSMITH_SUCCESS = 0,
  OPSMITH_INVALID = 1,   ///< The input has faults; see `diagnostics`.
  OPSMITH_MISUSE = 2,    ///< A flag or an argument is wrong; see `messages`.
  OPSMITH_NO_MEMORY = 3, ///< There is no result.
} opsmith_status;

/// All zeros, or a null pointer in place of it, gives the defaults.
typedef struct opsmith_options {
  /// Such as "vulkan1.3". Null for the newest SPIR-V, with no client API.
  const char *target_env;
  /// The words of the matching command, such as {"--scalar-block-layout",
  /// "--max-id-bound", "4096"}. New options come as flags, so that this struct
  /// keeps its size.
  const char *const *flags;
  size_t flag_count;
  /// What `messages` calls the input. Null for "module".
  const char *name;
  /// Faults past this many are only counted. 0 for 1000.
  size_t max_diagnostics;
} opsmith_options;

/// A place in the input.
typedef struct opsmith_place {
  size_t word;             ///< From the start of the module.
  size_t line;             ///< From 1; 0 if the input is binary.
  size_t column;           ///< From 1, in bytes.
  const char *instruction; ///< As text.
} opsmith_place;

/// One fault. A string that does not apply is empty, and never null.
typedef struct opsmith_diagnostic {
  const char *rule;    ///< A stable id, such as "OpImageWrite.texel-type".
  const char *op;      ///< Such as "OpImageWrite".
  const char *message; ///< What is allowed.
  const char *found;   ///< The values that broke the rule.
  const char *vuid;    ///< Vulkan's name for the rule.
  const char *remedy;  ///< The flags that would allow it.
  opsmith_place place; ///< Of the operand at fault, or else of its instruction.
  const opsmith_place *related; ///< The other instructions that take part.
  size_t related_count;
  /// The shader's own file and line, if the module has debug information.
  const char *source_file;
  size_t source_line;
  const char *source_text; ///< That line, if the module embeds its source.
} opsmith_diagnostic;

/// Something that a module must declare.
typedef struct opsmith_need {
  const char *kind;   ///< "version", "capability" or "extension".
  const char *name;   ///< Such as "1.3", "Shader" or "SPV_KHR_fma".
  uint32_t value;     ///< A version as in a header, or a capability's number.
  const char *op;     ///< The first instruction that needs it.
  const char *reason; ///< What about that instruction, such as "Dim Cube".
  size_t word;
} opsmith_need;

/// What a call found or made. It owns all that it points to, until
/// `opsmith_result_free`. A later release may add members at its end.
typedef struct opsmith_result {
  /// What the command would print on standard error.
  const char *messages;
  const opsmith_diagnostic *diagnostics;
  size_t diagnostic_count;
  size_t omitted; ///< Faults past `max_diagnostics`.
  /// From `opsmith_verify`: the operations for which a rule was skipped.
  const char *const *unchecked;
  size_t unchecked_count;
  /// From `opsmith_needs`: the version, then capabilities, then extensions.
  const opsmith_need *needs;
  size_t need_count;
  /// From `opsmith_assemble`, in this machine's byte order.
  const uint32_t *words;
  size_t word_count;
  /// From `opsmith_disassemble`. A nul follows it.
  const char *text;
  size_t text_size;
} opsmith_result;

/// Each takes \p size bytes at \p input, with any alignment. A binary may have
/// either byte order. If \p result is not null, it gets a result to free,
/// whatever the status; or null, if that is `OPSMITH_NO_MEMORY`.
/// @{

/// Checks a binary, or with the flag "--text" a listing.
opsmith_status opsmith_verify(const void *input, size_t size,
                              const opsmith_options *options,
                              opsmith_result **result);
/// Finds what a binary, or with "--text" a listing, must declare.
opsmith_status opsmith_needs(const void *input, size_t size,
                             const opsmith_options *options,
                             opsmith_result **result);
/// Turns a listing into a binary.
opsmith_status opsmith_assemble(const void *input, size_t size,
                                const opsmith_options *options,
                                opsmith_result **result);
/// Turns a binary into a listing.
opsmith_status opsmith_disassemble(const void *input, size_t size,
                                   const opsmith_options *options,
                                   opsmith_result **result);
/// @}

/// \p result may be null.
void opsmith_result_free(opsmith_result *result);

/// Such as "0.1.0". It is never freed.
const char *opsmith_version(void);

#ifdef __cplusplus
}
#endif

// NOLINTEND(readability-identifier-naming)

#endif
