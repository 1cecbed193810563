# The C interface: shared, static, and as one source file. The first two reuse
# the objects of opsmith::spirv, so the rules are compiled only once.

# opsmith_c_library(<name> <SHARED or STATIC> <file name> <source>...)
function(opsmith_c_library name kind file)
  add_library(opsmith-${name} ${kind} ${ARGN})
  add_library(opsmith::${name} ALIAS opsmith-${name})
  set_target_properties(opsmith-${name} PROPERTIES
    EXPORT_NAME ${name} OUTPUT_NAME ${file} LINKER_LANGUAGE CXX
    WINDOWS_EXPORT_ALL_SYMBOLS ON INSTALL_RPATH $ORIGIN)
  target_include_directories(opsmith-${name} INTERFACE
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  if(kind STREQUAL STATIC)
    # A project that has only C does not link these by itself.
    target_link_libraries(opsmith-${name} INTERFACE ${cxx_libraries})
    if(WIN32)
      set_target_properties(opsmith-${name} PROPERTIES OUTPUT_NAME ${file}-static)
    endif()
    return()
  endif()
  set_target_properties(opsmith-${name} PROPERTIES
    VERSION ${PROJECT_VERSION} SOVERSION 0)
  if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    target_link_options(opsmith-${name} PRIVATE LINKER:--gc-sections
      LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/capi/exports.map)
  endif()
endfunction()

set(cxx_libraries ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(FILTER cxx_libraries INCLUDE REGEX "^(stdc\\+\\+|c\\+\\+|m)$")
set_property(GLOBAL PROPERTY OPSMITH_CXX_LIBRARIES ${cxx_libraries})

opsmith_objects(capi)
set(objects $<TARGET_OBJECTS:opsmith-capi> $<TARGET_OBJECTS:opsmith-driver>)
opsmith_c_library(c SHARED opsmith ${objects})
target_link_libraries(opsmith-c PRIVATE opsmith::spirv)
opsmith_c_library(c-static STATIC opsmith ${objects} $<TARGET_OBJECTS:opsmith-spirv>)

add_library(opsmith-validate OBJECT spirv-tools/Validate.cpp)
set_target_properties(opsmith-validate PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_include_directories(opsmith-validate PRIVATE include)
target_compile_definitions(opsmith-validate PRIVATE OPSMITH_VERSION="${PROJECT_VERSION}")
opsmith_configure(opsmith-validate)
set(objects $<TARGET_OBJECTS:opsmith-validate>)
opsmith_c_library(spirv-tools SHARED opsmith-spirv-tools ${objects})
target_link_libraries(opsmith-spirv-tools PUBLIC opsmith::c)
opsmith_c_library(spirv-tools-static STATIC opsmith-spirv-tools ${objects})
target_link_libraries(opsmith-spirv-tools-static PUBLIC opsmith::c-static)

set(roots ${CMAKE_CURRENT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/include
  ${PROJECT_SOURCE_DIR}/generated)
file(GLOB_RECURSE headers *.h *.def ${PROJECT_SOURCE_DIR}/generated/opsmith/*.h)
set(sources)
foreach(part spirv driver capi)
  get_target_property(more opsmith-${part} SOURCES)
  list(APPEND sources ${more})
endforeach()
# No call of opsmith.h reaches the builder, and the interpreter runs the rules.
list(FILTER sources EXCLUDE REGEX "/spirv/(build/[^/]*|verify/StandardDialect.cpp)$")
list(APPEND sources ${CMAKE_CURRENT_SOURCE_DIR}/records/Interpreted.cpp
  ${CMAKE_CURRENT_SOURCE_DIR}/amalgamation/StandardDialect.cpp)
set(amalgamation ${PROJECT_BINARY_DIR}/amalgamation)
add_custom_command(OUTPUT ${amalgamation}/opsmith.cpp ${amalgamation}/opsmith.h
  COMMAND ${CMAKE_COMMAND} -DOUT=${amalgamation}/opsmith.cpp
    -DVERSION=${PROJECT_VERSION} "-DROOTS=${roots}" "-DSOURCES=${sources}"
    -P ${CMAKE_CURRENT_LIST_DIR}/Amalgamate.cmake
  COMMAND ${CMAKE_COMMAND} -E copy
    ${CMAKE_CURRENT_SOURCE_DIR}/include/opsmith/opsmith.h ${amalgamation}
  DEPENDS ${sources} ${headers} ${CMAKE_CURRENT_LIST_DIR}/Amalgamate.cmake
  COMMENT "Joining the C interface into one source file" VERBATIM)
add_custom_target(opsmith-amalgamation ALL DEPENDS ${amalgamation}/opsmith.cpp)
