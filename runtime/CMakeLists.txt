# opsmith_library(<name> <source>...) makes opsmith::<name>, which needs no LLVM.
function(opsmith_library name)
  list(TRANSFORM ARGN PREPEND ${name}/)
  add_library(opsmith-${name} STATIC ${ARGN})
  add_library(opsmith::${name} ALIAS opsmith-${name})
  target_include_directories(opsmith-${name} PUBLIC
    include ${PROJECT_SOURCE_DIR}/generated)
  opsmith_configure(opsmith-${name})
endfunction()

opsmith_library(spirv
  StandardDialect.cpp
  Assemble.cpp Availability.cpp BlockOrder.cpp BuilderCore.cpp Complete.cpp
  Context.cpp Disassemble.cpp Draft.cpp Encoder.cpp FriendlyNames.cpp Layout.cpp
  Lookup.cpp Module.cpp ModuleQuery.cpp Needs.cpp Numbers.cpp Reporter.cpp
  Target.cpp Verify.cpp)
opsmith_library(dxil Declare.cpp StandardDialect.cpp Types.cpp)

if(OPSMITH_TOOLS)
  add_executable(opsmith
    cli/Assemble.cpp cli/Declare.cpp cli/Disassemble.cpp cli/Explain.cpp
    cli/Faults.cpp cli/Input.cpp cli/Main.cpp cli/Needs.cpp cli/Reorder.cpp
    cli/Verify.cpp)
  target_link_libraries(opsmith PRIVATE opsmith::spirv opsmith::dxil)
  opsmith_configure(opsmith LLVM LLVMSupport)
endif()
