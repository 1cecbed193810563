# opsmith_library(<name> <source>...) makes opsmith::<name>.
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
opsmith_library(dxil Declare.cpp Request.cpp StandardDialect.cpp Types.cpp)

if(OPSMITH_TOOLS)
  opsmith_library(dxil-ir
    StandardChecker.cpp
    BuilderCore.cpp Diagnostic.cpp Digest.cpp Disassemble.cpp Facts.cpp
    Handles.cpp IrTypes.cpp Query.cpp Read.cpp Reporter.cpp Resources.cpp
    Pointers.cpp Tidy.cpp Verify.cpp
    write/Bitcode.cpp write/Downgrade.cpp write/Encodable.cpp write/Flags.cpp
    write/Instructions.cpp write/Memory.cpp write/Numbering.cpp write/Parts.cpp
    write/Write.cpp)
  target_include_directories(opsmith-dxil-ir PRIVATE .)
  target_include_directories(opsmith-dxil-ir SYSTEM PUBLIC ${LLVM_INCLUDE_DIRS})
  target_link_libraries(opsmith-dxil-ir PUBLIC opsmith::dxil
    LLVMAnalysis LLVMAsmParser LLVMBitReader LLVMCore LLVMSupport
    LLVMTransformUtils)

  add_executable(opsmith
    cli/Assemble.cpp cli/Declare.cpp cli/Disassemble.cpp cli/DxilInput.cpp cli/Explain.cpp
    cli/Faults.cpp cli/Input.cpp cli/Main.cpp cli/Needs.cpp cli/Reorder.cpp
    cli/Verify.cpp)
  target_link_libraries(opsmith PRIVATE opsmith::spirv opsmith::dxil-ir)
  opsmith_configure(opsmith LLVM LLVMSupport)
endif()
