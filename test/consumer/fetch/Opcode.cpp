//===- Opcode.cpp - Uses a header that the fetched generator wrote --------===//

#include "mine/spirv/Enums.h"

#include <iostream>

int main() { std::cout << unsigned(mine::spirv::Op::OpPauseACME) << '\n'; }
