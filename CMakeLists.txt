cmake_minimum_required(VERSION 3.25)
# LLVM's package runs C checks, so C is enabled too.
project(opsmith VERSION 0.1.0 LANGUAGES C CXX
  DESCRIPTION "Verifiers and tables for SPIR-V and DXIL operations")

# "22" alone does not match LLVM's version file.
set(find_llvm LLVM 22.1 CONFIG HINTS /usr/lib/llvm-22)
set(tools_by_default ${PROJECT_IS_TOP_LEVEL})
if(NOT PROJECT_IS_TOP_LEVEL AND NOT DEFINED OPSMITH_TOOLS)
  find_package(${find_llvm} QUIET)
  set(tools_by_default ${LLVM_FOUND})
endif()
option(OPSMITH_TOOLS "Build the programs and libraries that need LLVM 22"
  ${tools_by_default})
option(OPSMITH_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(OPSMITH_WERROR "Treat compiler warnings as errors" OFF)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
include(GNUInstallDirs)
include(cmake/Configure.cmake)
include(cmake/opsmith-generate.cmake)
set_property(GLOBAL PROPERTY OPSMITH_DEFS ${PROJECT_SOURCE_DIR}/defs)

if(OPSMITH_TOOLS)
  find_package(${find_llvm} REQUIRED)
  add_subdirectory(tblgen)
endif()
add_subdirectory(runtime)

if(PROJECT_IS_TOP_LEVEL)
  include(cmake/Package.cmake)
  opsmith_note_records(${PROJECT_SOURCE_DIR}/defs/opsmith.td "")
else()
  # Another project builds only what it uses.
  set_directory_properties(PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

if(OPSMITH_TESTS AND OPSMITH_TOOLS)
  enable_testing()
  add_subdirectory(test)
endif()
