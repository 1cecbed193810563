# The schema headers are copied into every set of outputs, so the generator
# carries their text.
set(schema_rows "")
foreach(path opsmith/Rule.h opsmith/Span.h opsmith/spirv/Schema.h
             opsmith/spirv/Operand.h opsmith/dxil/Schema.h
             opsmith/lower/Schema.h)
  file(READ schema/${path} text)
  string(APPEND schema_rows "{\"${path}\", R\"schema(${text})schema\"},\n")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS schema/${path})
endforeach()
file(CONFIGURE OUTPUT SchemaFiles.inc CONTENT "@schema_rows@" @ONLY)

add_library(opsmith-import STATIC import/Grammar.cpp import/Records.cpp)
target_include_directories(opsmith-import PUBLIC .)
opsmith_configure(opsmith-import LLVM LLVMSupport)

add_executable(opsmith-tblgen
  Diff.cpp Input.cpp Main.cpp Output.cpp
  emit/C.cpp emit/CDxil.cpp emit/CSpirv.cpp emit/Json.cpp emit/Reference.cpp
  emit/Words.cpp
  emit/Cpp.cpp emit/DxilEnums.cpp emit/DxilMacros.cpp emit/DxilSignatures.cpp
  emit/DxilTables.cpp emit/ExprPrinter.cpp emit/Findings.cpp emit/RuleIds.cpp
  emit/SchemaFiles.cpp emit/Skeleton.cpp emit/SpirvEnums.cpp emit/SpirvRules.cpp
  emit/SpirvTables.cpp emit/SpirvInstructions.cpp emit/Explanations.cpp
  emit/Checks.cpp emit/DxilOperations.cpp emit/DxilRules.cpp emit/LowerPatterns.cpp emit/Users.cpp
  model/Availability.cpp model/DxilOps.cpp model/DxilTypes.cpp
  model/Encodings.cpp model/Enums.cpp model/ExprChecker.cpp model/Functions.cpp
  model/Model.cpp model/Reader.cpp model/Specs.cpp model/Rules.cpp
  model/DxilRules.cpp model/AdmittedTypes.cpp model/BodyCallees.cpp
  model/BodyChecker.cpp model/Overlap.cpp model/Patterns.cpp)
target_include_directories(opsmith-tblgen PRIVATE schema ${CMAKE_CURRENT_BINARY_DIR})
add_executable(opsmith::tblgen ALIAS opsmith-tblgen)
set_target_properties(opsmith-tblgen PROPERTIES EXPORT_NAME tblgen)
target_link_libraries(opsmith-tblgen PRIVATE opsmith-import)
file(RELATIVE_PATH defs_from_bin
  ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/opsmith/defs)
target_compile_definitions(opsmith-tblgen PRIVATE
  OPSMITH_DEFS_FROM_BIN="${defs_from_bin}")
opsmith_configure(opsmith-tblgen LLVM LLVMTableGen LLVMSupport)
# Fast enough, and quicker to build than the higher levels.
if(NOT MSVC)
  target_compile_options(opsmith-tblgen PRIVATE $<$<CONFIG:Release>:-O1>)
endif()

add_custom_target(opsmith-generate
  COMMAND opsmith-tblgen defs/opsmith.td -o generated
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  COMMENT "Refreshing generated/ from defs/")
