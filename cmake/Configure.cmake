# opsmith_configure(<target> [UNOPTIMISED] [LLVM <library>...])
#
# Gives a target the project's language level and warnings. LLVM's libraries are
# linked statically: libLLVM.so starts slowly, and floods --help. UNOPTIMISED is for
# what takes far longer to build than to run.
function(opsmith_configure target)
  cmake_parse_arguments(ARG UNOPTIMISED "" LLVM ${ARGN})
  target_compile_features(${target} PUBLIC cxx_std_17)
  set_target_properties(${target} PROPERTIES
    CXX_STANDARD 17 CXX_EXTENSIONS OFF
    COMPILE_WARNING_AS_ERROR ${OPSMITH_WERROR})
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic
      $<$<BOOL:${ARG_UNOPTIMISED}>:-O0>)
  endif()
  # Position-independent code then inlines as other code does.
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    target_compile_options(${target} PRIVATE -fno-semantic-interposition)
  endif()
  if(ARG_LLVM)
    target_include_directories(${target} SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
    target_link_libraries(${target} PRIVATE ${ARG_LLVM})
    target_compile_definitions(${target} PRIVATE
      OPSMITH_VERSION="${PROJECT_VERSION}")
  endif()
endfunction()
