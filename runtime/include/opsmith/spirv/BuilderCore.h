//===- BuilderCore.h - The part of the builder that knows no instruction --===//

#ifndef OPSMITH_SPIRV_BUILDERCORE_H
#define OPSMITH_SPIRV_BUILDERCORE_H

#include "opsmith/spirv/Verify.h"

#include <memory>

namespace opsmith::spirv {

namespace detail {
class OpenModule;
} // namespace detail

/// What a call on the builder gives: its result, to use as it is, or else no
/// id and the reason.
template <typename T> struct Made : T {
  std::optional<Diagnostic> Fault;

  explicit operator bool() const { return !Fault; }
};

struct BuilderOptions {
  /// None for the newest SPIR-V, with no client API.
  std::optional<Target> Env;
  bool Strict = false;
  /// The module's version is this, or the least later one that it needs.
  uint32_t MinVersion = 0x10000;
  /// How `finish` verifies, such as with the scalar block layout, or as a
  /// fragment. `Env` and `Strict` above take the place of its own.
  VerifyOptions Checks{};
};

/// Names one of a builder's instructions for as long as the builder lasts.
enum class Place : uint32_t {};

/// Holds instructions in the order of the calls, and writes them in the order
/// that SPIR-V requires.
class BuilderCore {
public:
  explicit BuilderCore(const BuilderOptions &Options = {},
                       const Dialect &Code = Dialect::standard());
  BuilderCore(BuilderCore &&) noexcept;
  BuilderCore &operator=(BuilderCore &&) noexcept;
  ~BuilderCore();

  /// An id to use before `define` gives it to an instruction.
  Id reserve();

  /// Adds an instruction by its opcode. A result of 0 is chosen for it.
  Made<Id> add(const Instruction &Inst);

  /// Adds from now on at the end of the block \p Label. False if it is none.
  [[nodiscard]] bool resume(Id Label);

  /// Makes \p Label the entry block of its function, in place of the first
  /// that was made. False if it is no block.
  [[nodiscard]] bool setEntry(Id Label);

  /// The finished module: with the version, capabilities, extensions and entry
  /// point interfaces that it needs, and verified whole. Fails, too, if any
  /// call did.
  Result<std::vector<uint32_t>, std::vector<Diagnostic>> finish() const;

  /// Lets `finish` succeed though calls have failed so far.
  void dismissFaults();

  /// The instructions as they stand, in order, with nothing added or checked.
  std::vector<uint32_t> serialize() const;

  /// Replaces all that the builder holds with the instructions of \p M,
  /// unchecked. \p M must have been read with the builder's dialect.
  [[nodiscard]] std::optional<Diagnostic> reset(const Module &M);

  /// Every instruction, in the order that `serialize` would give.
  std::vector<Place> places() const;
  Instruction at(Place Where) const;

  /// Adds from now on before \p Where. False unless it follows a block's label.
  [[nodiscard]] bool insertBefore(Place Where);

  /// Takes an instruction out, and leaves its result free for `define`. With a
  /// label goes its block, and with an OpFunction its function.
  void erase(Place Where);

  /// What `define` gives. It holds the id itself, so that no call among the
  /// arguments can take it.
  class Defining {
  public:
    Defining(BuilderCore &Core, Id Result) : Core(Core), Result(Result) {}

  protected:
    template <typename T>
    Made<T> make(uint32_t Set, uint32_t Opcode, std::optional<Id> Type,
                 const detail::Arguments &Given) {
      return Core.make<T>(Set, Opcode, Type, Given, Result);
    }

  private:
    BuilderCore &Core;
    Id Result;
  };

protected:
  /// \p Type is none if there is no result type, or the operands imply it.
  template <typename T>
  Made<T> make(uint32_t Set, uint32_t Opcode, std::optional<Id> Type,
               const detail::Arguments &Given, Id Result = {}) {
    Made<Id> Outcome = makeAny(Set, Opcode, Type, Given, Result);
    Made<T> Typed{{}, std::move(Outcome.Fault)};
    if constexpr (std::is_base_of_v<Id, T>)
      Typed.Number = Outcome.Number;
    return Typed;
  }

private:
  Made<Id> makeAny(uint32_t Set, uint32_t Opcode, std::optional<Id> Type,
                   const detail::Arguments &Given, Id Reserved);
  Made<Id> record(Result<uint32_t, Diagnostic> Outcome);

  std::unique_ptr<detail::OpenModule> Contents;
  std::vector<Diagnostic> Faults;
};

} // namespace opsmith::spirv

#endif
