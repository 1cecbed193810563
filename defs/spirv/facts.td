// What rules can ask about a SPIR-V module. The query answers each for any
// argument, on a broken module too: with 0, false, no id or an empty list.

//===- What every query knows ---------------------------------------------===//

// The core opcode of the instruction that gives an id.
def OpcodeOf : Fact<Opcode, (ins Id), "the instruction that gives {0}", "opcode">;
// Its operand word at that position, counted from after the result.
def WordAt : Fact<Int, (ins Id, Int), "operand {1} of {0}", "word">;
// The OpLabel of its block.
def BlockOf : Fact<Value, (ins Value), "the block of {0}", "block">;
// Whether the first comes before the second in the module.
def Precedes : Fact<Bool, (ins Id, Id)>;
// Whether it has the decoration, directly or through a group.
def HasDecoration : Fact<Bool, (ins Id, Decoration)>;
// The entry points whose calls reach an instruction. Of those that have one model
// and the same kinds of modes, it may list only one.
def EntryPoints : Fact<ListOf<Value>, (ins Value), "an entry point that reaches it",
                       "everyEntryPoint">;
// Whether an entry point has the mode.
def HasMode : Fact<Bool, (ins Value, ExecutionMode)>;
// The module's OpMemoryModel.
def ModuleModel : Fact<Value, (ins), "the module", "memoryModel">;
// Whether the module declares an extension. This is for where an extension forbids
// something: what one allows is a Needs.
def HasExtension : Fact<Bool, (ins Text)>;
// The number that Khronos has for the tool that wrote the module.
def Producer : Fact<Int, (ins), "the producer">;
// The client API of the target.
def TargetApi : Fact<Api, (ins), "the target", "api">;
// The API's version, as in a header: 1.3 is 0x10300.
def ApiVersion : Fact<Int, (ins), "the version of the target">;
// The module's version, as in its header.
def ModuleVersion : Fact<Int, (ins), "the version of the module", "version">;
// Whether the module declares or implies a capability. Only a Needs may ask.
def Declares : Fact<Bool, (ins Capability)>;

// Whether the API's version is that or later.
def TargetAtLeast : Define<Bool, (ins Int:$major, Int:$minor),
  (AtLeast (ApiVersion), (Sum (Product $major, 0x10000), (Product $minor, 0x100)))>;
// Whether the module's version is that or later.
def VersionAtLeast : Define<Bool, (ins Int:$major, Int:$minor),
  (AtLeast (ModuleVersion), (Sum (Product $major, 0x10000), (Product $minor, 0x100)))>;

// What only a whole module can tell.
class ModuleFact<Sort result, dag params, string phrase = "", string member = "">
    : Fact<result, params, phrase, member> {
  let optional = true;
}

//===- The module and its target ------------------------------------------===//

// True. A ModuleSpec asks it, and so runs only on a whole module.
def IsWholeModule : ModuleFact<Bool, (ins)>;
// Whether the module has the capability Shader.
def IsShader : ModuleFact<Bool, (ins)>;
// Whether the module has the capability Kernel.
def IsKernel : ModuleFact<Bool, (ins)>;
// The target, as --target-env names it.
def TargetName : ModuleFact<Text, (ins), "the target">;
// The value of an option, named as its flag is: 1 for a switch that is on, and -1
// for anything that is not given. options.td has a function for each.
def OptionValue : ModuleFact<Int, (ins Text), "the option"> { let fallback = -1; }
// The bound in the header.
def IdBound : ModuleFact<Int, (ins), "the id bound">;

//===- Instructions -------------------------------------------------------===//

// Every instruction, in order.
def AllInstructions : ModuleFact<ListOf<Id>, (ins), "the instruction">;
// The instructions of one core opcode, in order.
def InstructionsOf : ModuleFact<ListOf<Id>, (ins Opcode), "the instruction">;
// The instruction before it in the module.
def Previous : ModuleFact<Id, (ins Id), "the instruction before {0}">;
// The instruction after it.
def Next : ModuleFact<Id, (ins Id), "the instruction after {0}">;
// The OpFunction that it is in; an OpFunction is in itself.
def EnclosingFunction : ModuleFact<Value, (ins Id), "the function of {0}">;
// What its id operands name, in order and without its result type.
def IdOperands : ModuleFact<ListOf<Id>, (ins Id), "an operand of {0}">;
// The extended instruction that it is, or else its core opcode. Compare it with
// either kind of record: (Is (OperationOf $x), GLSL_Sin, OpFAdd).
def OperationOf : ModuleFact<Opcode, (ins Id), "the operation of {0}">;
// Whether it is an instruction of a NonSemantic set.
def IsNonSemantic : ModuleFact<Bool, (ins Id)>;
// Whether it declares a type.
def IsType : ModuleFact<Bool, (ins Id)>;
// The number of its result; 0 if it has none.
def ResultNumber : ModuleFact<Int, (ins Id), "the number of {0}">;
// Its name for a message: from OpName or the module's text, or else like %12.
def NameOf : ModuleFact<Text, (ins Id), "the name of {0}">;
// The name of a struct's member: from OpMemberName, or else its index.
def MemberNameOf : ModuleFact<Text, (ins Type, Int), "the name of the member">;

// The generator reads named operands with these four. Rules need not.
def StringAt : ModuleFact<Text, (ins Id, Int), "operand {1} of {0}">;
def AfterString : ModuleFact<Int, (ins Id, Int)>; // The next operand's position.
def SelectorWords : ModuleFact<Int, (ins Id)>;    // Of each literal of an OpSwitch.
def ParametersAt : ModuleFact<Int, (ins Id)>;     // Of a decoration or a mode.

//===- Decorations --------------------------------------------------------===//

// A decoration is the OpDecorate or OpMemberDecorate, of any form, that states it.
// One on a group counts as being on each thing that the group is applied to.

// The decorations of one kind, in order.
def DecorationsOfKind : ModuleFact<ListOf<Value>, (ins Decoration), "the decoration">;
// What a decoration is on, each once; for a member, the struct. Never a group.
def TargetsOf : ModuleFact<ListOf<Id>, (ins Value), "the target">;
// Which members of a target a decoration is on; -1 stands for the whole target.
def MembersOf : ModuleFact<ListOf<Int>, (ins Value, Id), "the member">;
// The decorations on an id. One applied twice comes twice.
def DecorationsOn : ModuleFact<ListOf<Value>, (ins Id), "a decoration of {0}">;
// The decorations on a struct's member.
def MemberDecorationsOn : ModuleFact<ListOf<Value>, (ins Type, Int),
                                     "a decoration of the member">;
// The first decoration of one kind on an id, if there is one.
def DecorationOn : ModuleFact<Value, (ins Id, Decoration), "the {1} decoration of {0}">;
// The first decoration of one kind on a struct's member, if there is one.
def MemberDecorationOn : ModuleFact<Value, (ins Type, Int, Decoration),
                                    "the {2} decoration of the member">;
// Which decoration it is.
def DecorationKind : Define<Decoration, (ins Value:$decoration),
  (Decoration (WordAt $decoration, (Difference (ParametersAt $decoration), 1))),
  "the decoration">;

//===- Entry points, modes and calls --------------------------------------===//

// An entry point is its OpEntryPoint, and a mode its OpExecutionMode or
// OpExecutionModeId.

// The modes of one kind, in order.
def ModesOfKind : ModuleFact<ListOf<Value>, (ins ExecutionMode), "the mode">;
// The modes of an entry point.
def ModesOf : ModuleFact<ListOf<Value>, (ins Value), "a mode of {0}">;
// An entry point's first mode of one kind, if it has one.
def ModeOf : ModuleFact<Value, (ins Value, ExecutionMode), "the {1} mode of {0}">;
// Which mode it is.
def ModeKind : Define<ExecutionMode, (ins Value:$mode),
                      (ExecutionMode (WordAt $mode, 1)), "the mode">;
// An instruction with the same EntryPoints, or none. The generator asks it, so that a test of
// those is worked out once for all that they reach.
def ReachedAlike : ModuleFact<Value, (ins Value)> { let fallback = 0; }
// The entry points that name a function.
def EntryPointsAt : ModuleFact<ListOf<Value>, (ins Value), "the entry point">;
// The functions that a function calls, each once.
def Callees : ModuleFact<ListOf<Value>, (ins Value), "a function that {0} calls">;
// Whether a function can reach itself by calls.
def IsRecursive : ModuleFact<Bool, (ins Value)>;
// The variables outside functions that are operands in a function or in any that it
// reaches, each once.
def GlobalsUsedBy : ModuleFact<ListOf<Value>, (ins Value), "a variable that {0} uses">;

//===- The module's layout, and operands that are not the usual -----------===//

// The instructions that are in no function, in order.
def InstructionsOutsideFunctions : ModuleFact<ListOf<Value>, (ins), "the instruction">;
// The first instruction of each core opcode that the module has.
def FirstOfEachOpcode : ModuleFact<ListOf<Value>, (ins), "the instruction">;

// The parts of a module before its functions, in their order.
def ModuleSection : Enum;
defvar ModuleSections = [
  "Capabilities", "Extensions", "Imports", "MemoryModel", "Addressing", "EntryPoints",
  "Modes", "Sources", "Names", "Processes", "Annotations", "Globals", "Anywhere"];
foreach i = !range(ModuleSections) in
  def ModuleSection_#!cast<string>(ModuleSections[i]) : Case<ModuleSection, i>;
// The Section that lists its opcode: Globals for a type, and else Anywhere.
def SectionOf : ModuleFact<ModuleSection, (ins Id), "the section of {0}">;

// What no record describes: instructions of unknown opcodes, imports of unknown sets,
// and unknown instructions of known sets.
def UnknownInstructions : ModuleFact<ListOf<Value>, (ins), "the instruction">;
// The instructions with an operand or a result type that is not defined before them.
def ForwardReferrers : ModuleFact<ListOf<Value>, (ins), "the instruction">;
// The instructions with an operand that is a function, is non-semantic, or has no type
// and is no imported set.
def NonValueUsers : ModuleFact<ListOf<Value>, (ins), "the instruction">;
// The instructions in a function with an operand from within another, or with a value
// from another block that does not dominate theirs.
def UndominatedUsers : ModuleFact<ListOf<Value>, (ins), "the instruction">;

//===- Blocks and constructs ----------------------------------------------===//

// A block is its OpLabel. Only a label of the same function makes an edge.

// The blocks of a function, in order.
def BlocksOf : ModuleFact<ListOf<Value>, (ins Value), "a block of {0}">;
// A block's branch or switch, if it has one.
def BranchOf : ModuleFact<Value, (ins Value), "the branch of {0}">;
// A block's merge instruction, if it has one.
def MergeOf : ModuleFact<Value, (ins Value), "the merge instruction of {0}">;
// The blocks that a block branches to, each once.
def Successors : ModuleFact<ListOf<Value>, (ins Value), "a successor of {0}">;
// The blocks that branch to a block, each once.
def Predecessors : ModuleFact<ListOf<Value>, (ins Value), "a predecessor of {0}">;
// Whether the first block branches to the second.
def BranchesTo : ModuleFact<Bool, (ins Value, Value)>;
// Whether the second block is reachable, and each path to it passes through the first.
def BlockDominates : ModuleFact<Bool, (ins Value, Value)>;
// Whether a path leads to a block from the first of its function.
def IsReachable : Define<Bool, (ins Value:$block), (BlockDominates $block, $block)>;
// The nearest other block that dominates a block.
def ImmediateDominator : ModuleFact<Value, (ins Value), "the immediate dominator of {0}">;
// The headers that name a block as their merge block or continue target, in order.
def HeadersNaming : ModuleFact<ListOf<Value>, (ins Value), "a header that names {0}">;
// How many selections and loops a reachable block is within.
def NestingDepth : ModuleFact<Int, (ins Value), "the nesting depth of {0}">;

// The structured graph adds edges from each header to its merge block and continue target.

// A number that rises along the edges of the structured graph, but for back edges; 0 for
// a block that it does not reach.
def StructuralOrder : ModuleFact<Int, (ins Value), "the position of {0}">;
// Whether the structured graph reaches a block.
def IsStructurallyReachable : Define<Bool, (ins Value:$block),
                                     (Above (StructuralOrder $block), 0)>;
// Whether the first block dominates the second in the structured graph.
def StructurallyDominates : ModuleFact<Bool, (ins Value, Value)>;
// Whether the first block post-dominates the second in the structured graph.
def StructurallyPostDominates : ModuleFact<Bool, (ins Value, Value)>;
// The blocks whose branch to a block is a back edge.
def BackEdgeBlocks : ModuleFact<ListOf<Value>, (ins Value), "a back-edge block of {0}">;

// A selection, switch or loop construct is its merge instruction, and a continue construct
// is its loop's header. They nest only if each header dominates the blocks that it names.

// The innermost construct that a block is in, which may be one that it heads.
def ConstructOf : ModuleFact<Value, (ins Value), "the construct of {0}">;
// The construct that a construct is directly in.
def OuterConstruct : ModuleFact<Value, (ins Value), "the construct around {0}">;
// Whether a construct contains a block.
def ConstructContains : ModuleFact<Bool, (ins Value, Value)>;
// For the first block of a case: the other blocks that its switch immediately dominates and
// that the case can branch to, each once.
def CaseExits : ModuleFact<ListOf<Value>, (ins Value), "a block that {0} leads to">;
