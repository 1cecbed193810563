# Builds opsmith as a part of itself. Set OPSMITH_URL to a git repository.
cmake_minimum_required(VERSION 3.25)
project(fetch CXX)

include(FetchContent)
FetchContent_Declare(opsmith GIT_REPOSITORY ${OPSMITH_URL} GIT_TAG main)
FetchContent_MakeAvailable(opsmith)

# The generator is there if LLVM 22 was found.
if(TARGET opsmith::tblgen)
  opsmith_generate(mine FILE mine.td)
  add_executable(demo Opcode.cpp)
  target_link_libraries(demo PRIVATE mine)
else()
  add_executable(demo Verify.cpp)
  target_link_libraries(demo PRIVATE opsmith::spirv)
endif()
