include "opsmith.td"

def OpPauseACME : Inst<65001, NoResult>;
