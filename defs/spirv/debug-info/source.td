// Source text, and positions in it.

// The OpString with the text of a DebugSource, if it has one.
def DebugSourceText : DebugIdOf<"DebugSource", "Text">;

// The characters of a DebugSource, and of each DebugSourceContinued after it.
def SourceCharacters : Cached<ListOf<Int>, (ins Value:$source),
  (FlatMap (Closure (Items $source):$part,
                    (Filter (Items (Next $part)):$next,
                            (Is (OperationOf $next), ShaderDebug_DebugSourceContinued))):$part,
           (Characters (StringText (If (Is $part, $source), (DebugSourceText $part),
                                       (OperandOf $part, ShaderDebug_DebugSourceContinued, "Text")))))>;

defvar LineFeed = 10;
defvar CarriageReturn = 13;

// Where each line ends: at a line feed, at a carriage return without one, or with the text.
def SourceLineEnds : Cached<ListOf<Int>, (ins Value:$source),
  (Let (SourceCharacters $source):$text, (Length $text):$size,
       (Filter (Range 0, (If (Is $size, 0), 0, (Sum $size, 1))):$i,
               (If (Is $i, $size), (IsNot (At $text, (Difference $i, 1)), LineFeed, CarriageReturn),
                   (Any (Is (At $text, $i), LineFeed),
                        (All (Is (At $text, $i), CarriageReturn),
                             (IsNot (At $text, (Sum $i, 1)), LineFeed))))))>;

// How many lines a source has; 0 if the module does not hold its text.
def SourceLineCount : Cached<Int, (ins Value:$source), (Length (SourceLineEnds $source)),
  "the number of lines of {0}">;

// The column just past the last character of a line. Both count from 1.
def SourceLastColumn : Cached<Int, (ins Value:$source, Int:$line),
  (Let (At (SourceLineEnds $source), (Difference $line, 1)):$end,
       (If (Is $line, 1), -1, (At (SourceLineEnds $source), (Difference $line, 2))):$before,
       (Difference (Difference $end, $before),
                   (Count (All (Above $end, (Sum $before, 1)),
                               (Is (At (SourceCharacters $source), (Difference $end, 1)),
                                   CarriageReturn))))),
  "the last column of the line">;

class SourceLineRule<string id, dag line, string label>
    : Rule<id, (Any (Is (SourceLineCount $Source), 0), (AtMost line, (SourceLineCount $Source))),
           label # " must be a line of the source's text">;
class SourceColumnRule<string id, dag line, dag column, string label>
    : Rule<id, (Implies (All (AtLeast line, 1), (AtMost line, (SourceLineCount $Source))),
                        (AtMost column, (SourceLastColumn $Source, line))),
           label # " must be within its line of the source's text">;

// An instruction of one set. Any Line and Column of it are a position in its Source.
class DebugSpec<Inst op, dag roles, list<Rule> more = []>
    : RoleSpec<op, !con(roles, UsualDebugRoles), more # !if(
  !eq(!size(!filter(name, OperandNames<op>.names, !eq(name, "Column"))), 0), []<Rule>, [
    SourceLineRule<"line-range", DebugNumber<op, "Line">.value, "Line">,
    SourceColumnRule<"column-range", DebugNumber<op, "Line">.value,
                     DebugNumber<op, "Column">.value, "Column">,
  ])>;

// The instruction of that name in both sets.
multiclass DebugSpecs<string name, dag roles = (ins)> {
  foreach set = ["ShaderDebug_", "OpenCLDebug_"] in
    def : DebugSpec<!cast<Inst>(set # name), roles>;
}

defm : DebugSpecs<"DebugCompilationUnit", (ins NumberOperand:$Version, NumberOperand:$DWARF_Version,
                                               NumberOperand:$Language)>;
defm : DebugSpecs<"DebugSource", (ins StringOperand:$File, StringOperand:$Text)>;
def : DebugSpec<ShaderDebug_DebugSourceContinued, (ins StringOperand:$Text)>;
def : DebugSpec<ShaderDebug_DebugBuildIdentifier, (ins StringOperand:$Identifier)>;
def : DebugSpec<ShaderDebug_DebugStoragePath, (ins StringOperand:$Path)>;

def : DebugSpec<ShaderDebug_DebugLine,
                (ins NumberOperand:$Line_Start, NumberOperand:$Line_End,
                     NumberOperand:$Column_Start, NumberOperand:$Column_End), [
  Rule<"first-line", (AtLeast (IntValue $Line_Start), 1), "Line Start must be at least 1">,
  Rule<"line-order", (AtMost (IntValue $Line_Start), (IntValue $Line_End)),
       "Line End cannot be before Line Start">,
  Rule<"column-order",
       (Implies (Is (IntValue $Line_Start), (IntValue $Line_End)),
                (AtMost (IntValue $Column_Start), (IntValue $Column_End))),
       "on one line, Column End cannot be before Column Start">,
  SourceLineRule<"line-range", (IntValue $Line_End), "Line End">,
  SourceColumnRule<"column-end-range", (IntValue $Line_End), (IntValue $Column_End), "Column End">,
  // On one line, the last two rules decide this one.
  SourceColumnRule<"column-start-range",
                   (If (Is (IntValue $Line_Start), (IntValue $Line_End)), 0, (IntValue $Line_Start)),
                   (IntValue $Column_Start), "Column Start">,
]>;
