# The schema headers are copied into every set of outputs, so the generator
# carries their text.
set(schema_rows "")
file(GLOB_RECURSE schemas CONFIGURE_DEPENDS
  RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/schema schema/*.h)
foreach(path ${schemas})
  file(READ schema/${path} text)
  string(APPEND schema_rows "{\"${path}\", R\"schema(${text})schema\"},\n")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS schema/${path})
endforeach()
file(CONFIGURE OUTPUT SchemaFiles.inc CONTENT "@schema_rows@" @ONLY)

add_library(opsmith-import STATIC
  import/Enables.cpp import/Grammar.cpp import/Older.cpp import/Records.cpp)
target_include_directories(opsmith-import PUBLIC . schema)
opsmith_configure(opsmith-import LLVM LLVMSupport)

file(GLOB sources CONFIGURE_DEPENDS *.cpp emit/*.cpp model/*.cpp)
add_executable(opsmith-tblgen ${sources})
target_include_directories(opsmith-tblgen PRIVATE
  schema ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_BINARY_DIR})
add_executable(opsmith::tblgen ALIAS opsmith-tblgen)
set_target_properties(opsmith-tblgen PROPERTIES EXPORT_NAME tblgen)
target_link_libraries(opsmith-tblgen PRIVATE opsmith-import)
file(RELATIVE_PATH defs_from_bin
  ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/opsmith/defs)
target_compile_definitions(opsmith-tblgen PRIVATE
  OPSMITH_DEFS_FROM_BIN="${defs_from_bin}")
# The generator finds defs/ from the build folder as it does once installed.
get_filename_component(defs_link
  ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${defs_from_bin} ABSOLUTE)
get_filename_component(defs_parent ${defs_link} DIRECTORY)
file(MAKE_DIRECTORY ${defs_parent})
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/defs ${defs_link} SYMBOLIC RESULT linked)
opsmith_configure(opsmith-tblgen LLVM LLVMTableGen LLVMSupport)
# Fast enough, and quicker to build than the higher levels.
if(NOT MSVC)
  target_compile_options(opsmith-tblgen PRIVATE $<$<CONFIG:Release>:-O1>)
endif()

add_custom_target(opsmith-generate
  COMMAND opsmith-tblgen defs/opsmith.td -o generated
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  COMMENT "Refreshing generated/ from defs/")
