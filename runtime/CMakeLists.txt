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
  Assemble.cpp Availability.cpp Context.cpp Encoder.cpp Lookup.cpp Module.cpp
  ModuleQuery.cpp Numbers.cpp Reporter.cpp StandardDialect.cpp Target.cpp
  Verify.cpp)
opsmith_library(dxil Declare.cpp StandardDialect.cpp Types.cpp)

if(OPSMITH_TOOLS)
  add_executable(opsmith
    cli/Assemble.cpp cli/Declare.cpp cli/Faults.cpp cli/Main.cpp cli/Verify.cpp)
  target_link_libraries(opsmith PRIVATE opsmith::spirv opsmith::dxil)
  opsmith_configure(opsmith LLVM LLVMSupport)
endif()
