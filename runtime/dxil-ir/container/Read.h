//===- Read.h - The steps from bitcode or text to a module ----------------===//

#ifndef OPSMITH_RUNTIME_DXIL_IR_CONTAINER_READ_H
#define OPSMITH_RUNTIME_DXIL_IR_CONTAINER_READ_H

#include "opsmith/dxil/Container.h"

namespace llvm {
class AsmParserContext;
struct SlotMapping;
} // namespace llvm

namespace opsmith::dxil::detail {

/// The first part of \p File that is named \p Name, or null.
const Container::Part *findPart(const Container &File, llvm::StringRef Name);

/// The bitcode in a DXIL or ILDB part. None if its header is corrupt.
std::optional<llvm::StringRef> bitcodeInProgram(llvm::StringRef Part);

/// \p Layout in a form that LLVM takes, which DXIL's alignment of i8 is not.
std::optional<std::string> acceptLayout(llvm::StringRef Triple,
                                        llvm::StringRef Layout);

/// Why \p Bitcode is not, in outline, one module of LLVM 3.7; or nothing. LLVM
/// 22 reads more than that, and a driver does not.
std::string bitcodeFlaw(llvm::StringRef Bitcode);

/// Reads LLVM 3.7's bitcode, and keeps its pointees.
llvm::Expected<std::unique_ptr<llvm::Module>>
parseBitcode(llvm::StringRef Bitcode, llvm::LLVMContext &Context);

/// As `parseModule`. It fills \p Slots and \p Places if they are not null.
llvm::Expected<std::unique_ptr<llvm::Module>>
parseText(llvm::StringRef Text, llvm::LLVMContext &Context,
          llvm::SlotMapping *Slots, llvm::AsmParserContext *Places);

/// \p Text with the contents of its strings as `x`, and its comments as blanks.
std::string codeOf(llvm::StringRef Text);

/// \p Text, of LLVM 3.7 or of today, in a form that LLVM reads with its
/// pointees and without debug information. Each line keeps its number.
std::string modernText(llvm::StringRef Text);

inline constexpr llvm::StringRef NarrowLifetime =
    "the size of a lifetime marker must be an i64";

/// The first line of \p Text that LLVM 3.7 refuses, and that today's LLVM would
/// mend as it reads, with what is wrong there.
std::optional<std::pair<unsigned, llvm::StringRef>>
faultThatLlvmMends(llvm::StringRef Text);

/// Refuses text so deeply nested that LLVM would run out of stack.
llvm::Error checkTextNesting(llvm::StringRef Text);

} // namespace opsmith::dxil::detail

#endif
