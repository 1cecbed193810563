# opsmith_library(<name> <source>...) makes opsmith::<name>.
function(opsmith_library name)
  list(TRANSFORM ARGN PREPEND ${name}/)
  add_library(opsmith-${name} STATIC ${ARGN})
  add_library(opsmith::${name} ALIAS opsmith-${name})
  set_target_properties(opsmith-${name} PROPERTIES
    EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON)
  target_include_directories(opsmith-${name} PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
  target_link_libraries(opsmith-${name} PUBLIC opsmith::headers)
  opsmith_configure(opsmith-${name})
  # Users with records of their own must be able to link without ours.
  list(FILTER ARGN INCLUDE REGEX /Standard)
  set_source_files_properties(${ARGN} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

# The generated headers, for C and C++.
add_library(opsmith-headers INTERFACE)
add_library(opsmith::headers ALIAS opsmith-headers)
set_target_properties(opsmith-headers PROPERTIES EXPORT_NAME headers)
target_include_directories(opsmith-headers INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/generated>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

opsmith_library(spirv
  StandardDialect.cpp
  Assemble.cpp Availability.cpp BlockOrder.cpp BuilderCore.cpp Complete.cpp
  Context.cpp Disassemble.cpp Draft.cpp Encoder.cpp FriendlyNames.cpp Layout.cpp
  Lookup.cpp Module.cpp ModuleQuery.cpp Needs.cpp Numbers.cpp Reporter.cpp
  Target.cpp Verify.cpp)
# The rules are so many that g++ otherwise stops inlining the query's members.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  target_compile_options(opsmith-spirv PRIVATE --param=early-inlining-insns=30)
endif()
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
  target_include_directories(opsmith-dxil-ir SYSTEM PUBLIC
    $<BUILD_INTERFACE:${LLVM_INCLUDE_DIRS}>)
  target_link_libraries(opsmith-dxil-ir PUBLIC opsmith::dxil
    LLVMAnalysis LLVMAsmParser LLVMBitReader LLVMCore LLVMSupport
    LLVMTransformUtils)

  opsmith_library(lower
    StandardLowering.cpp
    Access.cpp Blocks.cpp Expander.cpp Functions.cpp Images.cpp Interface.cpp
    Lower.cpp Match.cpp Memory.cpp Metadata.cpp Passes.cpp Shapes.cpp Source.cpp
    Values.cpp Widen.cpp Words.cpp)
  target_include_directories(opsmith-lower PRIVATE .)
  target_link_libraries(opsmith-lower PUBLIC opsmith::spirv opsmith::dxil-ir
    LLVMScalarOpts)

  add_executable(opsmith
    cli/Assemble.cpp cli/Declare.cpp cli/Disassemble.cpp cli/DxilInput.cpp cli/Explain.cpp
    cli/Faults.cpp cli/Input.cpp cli/Lower.cpp cli/Main.cpp cli/Needs.cpp cli/Reorder.cpp
    cli/Verify.cpp)
  add_executable(opsmith::opsmith ALIAS opsmith)
  target_include_directories(opsmith PRIVATE ${PROJECT_SOURCE_DIR}/tblgen)
  target_link_libraries(opsmith PRIVATE opsmith::lower)
  opsmith_configure(opsmith LLVM LLVMSupport)
  # Loading the C++ library would be a third of a small module's time.
  if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    target_link_options(opsmith PRIVATE -static-libstdc++ -static-libgcc
      LINKER:--gc-sections,--as-needed,--exclude-libs,ALL
      $<$<CONFIG:Release>:LINKER:--strip-debug>)
  endif()
endif()
