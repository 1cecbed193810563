cmake_minimum_required(VERSION 3.25)
# LLVM's package runs C checks, so C is enabled too.
project(opsmith VERSION 0.1.0 LANGUAGES C CXX)

option(OPSMITH_TOOLS "Build opsmith and opsmith-tblgen, which need LLVM 22" ON)
option(OPSMITH_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(OPSMITH_WERROR "Treat compiler warnings as errors" OFF)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
include(cmake/Configure.cmake)

if(OPSMITH_TOOLS)
  # "22" alone does not match LLVM's version file.
  find_package(LLVM 22.1 REQUIRED CONFIG HINTS /usr/lib/llvm-22)
  add_subdirectory(tblgen)
endif()
add_subdirectory(runtime)

if(OPSMITH_TESTS AND OPSMITH_TOOLS)
  enable_testing()
  add_subdirectory(test)
endif()
