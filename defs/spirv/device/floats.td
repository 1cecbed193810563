// Float controls: denormals, rounding, and what fast math may assume.

// Whether an entry point has a float control for one width.
def HasFloatControl : Define<Bool, (ins Value:$entry, ExecutionMode:$kind, Int:$width),
  (Some (ModesOf $entry):$mode, (All (Is (ModeKind $mode), $kind),
                                     (Is (WordAt $mode, (ParametersAt $mode)), $width)))>;

// A row: a mode, and the VUID of the first of its three widths.
class FloatControlFeatures<string id, Case mode, int number> {
  defvar name = CaseNames<[mode]>.text;
  list<Rule> rules = !foreach(i, [0, 1, 2],
    FeatureTest<id # "-" # !shl(16, i), ["shader" # name # "Float" # !shl(16, i)],
                (HasFloatControl $self, mode, !shl(16, i)),
                name # " for " # !shl(16, i) # "-bit floats",
                "shader" # name # "Float" # !shl(16, i) # "-0" # !add(number, i)>);
}

// Whether an entry point has one of two opposite controls for one width, and the other
// for another.
def ControlsDiffer : Define<Bool, (ins Value:$entry, ExecutionMode:$one, ExecutionMode:$other,
                                       Int:$a, Int:$b),
  (Any (All (HasFloatControl $entry, $one, $a), (HasFloatControl $entry, $other, $b)),
       (All (HasFloatControl $entry, $other, $a), (HasFloatControl $entry, $one, $b)))>;

// A row: a property that says how far widths may differ in two opposite modes.
class IndependenceFeatures<string id, string property, Case one, Case other, int number> {
  defvar prefix = property # ".VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_";
  defvar modes = CaseNames<[one, other], "and">.text;
  defvar outer = (ControlsDiffer $self, one, other, 16, 64);
  list<Rule> rules = [
    FeatureTest<id # "-independence", [prefix # "ALL"], outer,
                "choosing between " # modes # " differently for 16 and 64 bits",
                property # "-0" # number>,
    FeatureTest<id # "-independence-32", [prefix # "32_BIT_ONLY", prefix # "ALL"],
                (All (Not outer), (Any (ControlsDiffer $self, one, other, 16, 32),
                                       (ControlsDiffer $self, one, other, 32, 64))),
                "choosing between " # modes # " differently for 32 bits",
                property # "-0" # !add(number, 1)>,
  ];
}

def : FeatureRules<(ins (AllEntryPoints):$self)> {
  let rules =
    FloatControlFeatures<"preserve-specials", ExecutionMode_SignedZeroInfNanPreserve, 6293>.rules #
    FloatControlFeatures<"preserve-denormals", ExecutionMode_DenormPreserve, 6296>.rules #
    FloatControlFeatures<"flush-denormals", ExecutionMode_DenormFlushToZero, 6299>.rules #
    FloatControlFeatures<"round-to-even", ExecutionMode_RoundingModeRTE, 6302>.rules #
    FloatControlFeatures<"round-to-zero", ExecutionMode_RoundingModeRTZ, 6305>.rules #
    IndependenceFeatures<"denormal", "denormBehaviorIndependence", ExecutionMode_DenormPreserve,
                         ExecutionMode_DenormFlushToZero, 6289>.rules #
    IndependenceFeatures<"rounding", "roundingModeIndependence", ExecutionMode_RoundingModeRTE,
                         ExecutionMode_RoundingModeRTZ, 6291>.rules;
}

// Rules for fast-math $flags that apply to the list $types. `number` is the first VUID.
class FastMathFeatures<string id, string what, int number> {
  list<Rule> rules = !foreach(i, [0, 1, 2],
    FeatureTest<id # "-" # !shl(16, i), ["shaderSignedZeroInfNanPreserveFloat" # !shl(16, i)],
                (All (Not (All (Has $flags, FPFastMathMode_NSZ), (Has $flags, FPFastMathMode_NotInf),
                               (Has $flags, FPFastMathMode_NotNaN))),
                     (Some (Each $types):$type, (HoldsScalar $type, OpTypeFloat, !shl(16, i)))),
                "on " # !shl(16, i) # "-bit floats, " # what # " that lacks NSZ, NotInf or NotNaN",
                "shaderSignedZeroInfNanPreserveFloat" # !shl(16, i) # "-0" # !add(number, i, i)>);
}

def : FeatureRules<(ins (ModesOfKind ExecutionMode_FPFastMathDefault):$self)> {
  let derived = (ins
    (FPFastMathMode (IntValue (OperandOf $self, ExecutionMode_FPFastMathDefault,
                                         "Fast Math Mode"))):$flags,
    (Items (Type (OperandOf $self, ExecutionMode_FPFastMathDefault, "Target Type"))):$types);
  let rules = FastMathFeatures<"fast-math-default", "an FPFastMathDefault", 9559>.rules;
}

def : FeatureRules<(ins (DecorationsOfKind Decoration_FPFastMathMode):$self,
                        (TargetsOf $self):$target)> {
  let derived = (ins
    (OperandOf $self, Decoration_FPFastMathMode, "Fast Math Mode"):$flags,
    (Concat (Items (TypeOf $target)), (Map (IdOperands $target):$operand, (TypeOf $operand))):$types);
  let rules = FastMathFeatures<"fast-math", "an FPFastMathMode", 9560>.rules;
}
