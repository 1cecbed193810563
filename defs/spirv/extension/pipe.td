// Pipes.

class PipeSlot<list<Case> access, string text>
    : Slot<"a pipe that is " # text,
           (All (Is (OpcodeOf $type), OpTypePipe),
                Among<(OperandOf $type, OpTypePipe, "Qualifier"), access>.test)>;
// A pipe that can be read, one that can be written, and either of those.
def ReadPipe : PipeSlot<[AccessQualifier_ReadOnly], "ReadOnly">;
def WritePipe : PipeSlot<[AccessQualifier_WriteOnly], "WriteOnly">;
def OneWayPipe : PipeSlot<[AccessQualifier_ReadOnly, AccessQualifier_WriteOnly],
                          "ReadOnly or WriteOnly">;
// A reservation of packets.
def PipeReservation : DeclaredBy<OpTypeReserveId>;
// Where a packet is read to or written from.
def PacketPointer : Slot<"a typed pointer to Generic",
  (All (IsTypedPointer $type), (Is (StorageOf $type), StorageClass_Generic))>;

// Its last operands are the size and the alignment of a packet.
class PacketSpec<Inst op, dag operands, Operand result = IdResultType>
    : ModuleSpec<Joined<op, [operands, (ins Int32:$size, Int32:$alignment)]>.signature, result>;

multiclass PipeDirection<string verb, Slot pipe> {
  def : PacketSpec<!cast<Inst>("Op" # verb # "Pipe"), (ins pipe:$pipe, PacketPointer:$pointer), Int32>;
  def : PacketSpec<!cast<Inst>("OpReserved" # verb # "Pipe"),
                   (ins pipe:$pipe, PipeReservation:$reservation, Int32:$index,
                        PacketPointer:$pointer), Int32>;
  def : PacketSpec<!cast<Inst>("OpReserve" # verb # "PipePackets"),
                   (ins pipe:$pipe, Int32:$count), PipeReservation>;
  def : PacketSpec<!cast<Inst>("OpGroupReserve" # verb # "PipePackets"),
                   (ins $execution, pipe:$pipe, Int32:$count), PipeReservation>;
  def : PacketSpec<!cast<Inst>("OpCommit" # verb # "Pipe"),
                   (ins pipe:$pipe, PipeReservation:$reservation)>;
  def : PacketSpec<!cast<Inst>("OpGroupCommit" # verb # "Pipe"),
                   (ins $execution, pipe:$pipe, PipeReservation:$reservation)>;
}
defm : PipeDirection<"Read", ReadPipe>;
defm : PipeDirection<"Write", WritePipe>;

foreach op = [OpGetNumPipePackets, OpGetMaxPipePackets] in
  def : PacketSpec<op, (ins OneWayPipe:$pipe), Int32>;
def : ModuleSpec<(OpIsValidReserveId PipeReservation:$reservation), Boolean>;

// A pipe of any access, and the storage behind one.
def AnyPipe : DeclaredBy<OpTypePipe>;
def PipeStorage : DeclaredBy<OpTypePipeStorage>;
def : ModuleSpec<(OpConstantPipeStorage $size, $alignment, $capacity), PipeStorage>;
def : ModuleSpec<(OpCreatePipeFromPipeStorage $storage), AnyPipe>;
