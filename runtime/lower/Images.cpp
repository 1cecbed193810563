//===- Images.cpp - Registers and handles for images and samplers ---------===//

#include "KernelState.h"

#include "llvm/IR/InstIterator.h"

using namespace llvm;

namespace opsmith::lower::detail {

using dxil::ComponentType;
using dxil::ResourceClass;

static uint32_t numberAt(const CallInst *Call, unsigned Position) {
  return cast<ConstantInt>(Call->getArgOperand(Position))->getZExtValue();
}

namespace {

class Binder {
public:
  explicit Binder(KernelState &D) : D(D), Host(D.Host) {}
  bool run();

private:
  bool collect();
  Binding &viewFor(const CallInst *Use);
  dxil::Resource samplerFor(const CallInst *Use);
  bool replace(CallInst *Use, const dxil::Resource &R);

  KernelState &D;
  Interface &Host;
  std::vector<CallInst *> Images, Samplers;
  std::map<std::pair<ResourceClass, uint32_t>, Value *> Handles;
};

} // namespace

bool Binder::collect() {
  for (Instruction &I : instructions(D.Entry)) {
    CallInst *Image = D.asPlaceholder(&I, Placeholder::Image);
    CallInst *Use = Image ? Image : D.asPlaceholder(&I, Placeholder::Sampler);
    if (!Use)
      continue;
    const bool IsKnown =
        isa<ConstantInt>(Use->getArgOperand(0)) &&
        (Image ? numberAt(Use, 0) < Host.Images.size()
               : numberAt(Use, 0) >> SamplerStateBits <= Host.Samplers.size());
    if (!IsKnown)
      return D.S.refuse("lower.pointer", KernelState::originOf(I),
                        Twine("its ") + (Image ? "image" : "sampler") +
                            " cannot be traced to one argument or constant");
    (Image ? Images : Samplers).push_back(Use);
  }
  // A query takes any view that an access has made.
  sort(Images, [](const CallInst *L, const CallInst *R) {
    return std::pair(numberAt(L, 3), numberAt(L, 0)) <
           std::pair(numberAt(R, 3), numberAt(R, 0));
  });
  return true;
}

Binding &Binder::viewFor(const CallInst *Use) {
  const unsigned Position = Host.Images[numberAt(Use, 0)];
  std::vector<Binding> &Views = Host.Arguments[Position].Bindings;
  const auto As = Texel(numberAt(Use, 3));
  const auto Option = D.With.IsSigned.find(Position);
  const bool HasOption =
      As >= Texel::Integer && Option != D.With.IsSigned.end();
  Binding Wanted{{ResourceClass(numberAt(Use, 1)),
                  dxil::ResourceKind(numberAt(Use, 2)),
                  "arg" + std::to_string(Position)},
                 HasOption              ? Origin::Option
                 : As >= Texel::Integer ? Origin::Default
                                        : Origin::Kernel};
  if (As == Texel::Signed || (HasOption && Option->second))
    Wanted.Is.Component = ComponentType::I32;
  else if (As == Texel::Unsigned || As == Texel::Integer || HasOption)
    Wanted.Is.Component = ComponentType::U32;
  Wanted.Is.IsCoherent =
      Host.IsCoherent && Wanted.Is.Class == ResourceClass::UAV;
  const auto Found = find_if(Views, [&](const Binding &View) {
    return View.Is.Class == Wanted.Is.Class && View.Is.Kind == Wanted.Is.Kind &&
           (As == Texel::Any || View.Is.Component == Wanted.Is.Component);
  });
  return Found == Views.end() ? Views.emplace_back(Wanted) : *Found;
}

dxil::Resource Binder::samplerFor(const CallInst *Use) {
  const uint32_t Sampler = numberAt(Use, 0);
  uint32_t Register = (Sampler >> SamplerStateBits) - 1;
  if (!(Sampler >> SamplerStateBits)) {
    if (!is_contained(Host.InlineSamplers, Sampler))
      Host.InlineSamplers.push_back(Sampler);
    Register = Host.Samplers.size() + (find(Host.InlineSamplers, Sampler) -
                                       Host.InlineSamplers.begin());
  }
  return {ResourceClass::Sampler, dxil::ResourceKind::Sampler,
          "sampler" + std::to_string(Register), Register};
}

bool Binder::replace(CallInst *Use, const dxil::Resource &R) {
  Value *&Handle = Handles[{R.Class, R.Register}];
  if (!Handle) {
    IRBuilder<> IR(&D.Entry->front().front());
    if (Error Refused = D.builder(IR).addResource(R))
      return D.S.refuse(0, std::move(Refused));
    if (Handle = D.take(D.builder(IR).handle(R)); !Handle)
      return false;
  }
  // Each user is the annotation that came with the placeholder.
  for (User *Annotated : make_early_inc_range(Use->users())) {
    Annotated->replaceAllUsesWith(Handle);
    cast<Instruction>(Annotated)->eraseFromParent();
  }
  Use->eraseFromParent();
  return true;
}

bool Binder::run() {
  if (!collect())
    return false;
  for (const CallInst *Use : Images)
    viewFor(Use);
  uint32_t NextSRV = 0;
  uint32_t NextUAV = Host.Buffers.size();
  for (Argument &A : Host.Arguments)
    for (Binding &View : A.Bindings)
      View.Is.Register =
          (View.Is.Class == ResourceClass::SRV ? NextSRV : NextUAV)++;
  return all_of(Images,
                [&](CallInst *Use) { return replace(Use, viewFor(Use).Is); }) &&
         all_of(Samplers,
                [&](CallInst *Use) { return replace(Use, samplerFor(Use)); });
}

bool bindImages(KernelState &D) { return Binder(D).run(); }

} // namespace opsmith::lower::detail
