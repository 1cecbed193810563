# opsmith_library(<name>) makes opsmith::<name> of the folder of that name.
function(opsmith_library name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_library(opsmith-${name} STATIC ${sources})
  target_include_directories(opsmith-${name} PRIVATE .)
  add_library(opsmith::${name} ALIAS opsmith-${name})
  set_target_properties(opsmith-${name} PROPERTIES
    EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON)
  target_include_directories(opsmith-${name} PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
  target_link_libraries(opsmith-${name} PUBLIC opsmith::headers)
  opsmith_configure(opsmith-${name})
  # Users with records of their own must be able to link without ours.
  list(FILTER sources INCLUDE REGEX /Standard)
  set_source_files_properties(${sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

# The generated headers, for C and C++.
add_library(opsmith-headers INTERFACE)
add_library(opsmith::headers ALIAS opsmith-headers)
set_target_properties(opsmith-headers PROPERTIES EXPORT_NAME headers)
target_include_directories(opsmith-headers INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/generated>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

opsmith_library(spirv)
# The rules are so many that g++ otherwise stops inlining the query's members.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  target_compile_options(opsmith-spirv PRIVATE --param=early-inlining-insns=30)
endif()
opsmith_library(dxil)
opsmith_library(records)
target_link_libraries(opsmith-records PUBLIC opsmith::spirv opsmith::dxil)

# opsmith_objects(<name>) compiles the folder of that name, for several targets.
function(opsmith_objects name)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_library(opsmith-${name} OBJECT ${sources})
  set_target_properties(opsmith-${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_include_directories(opsmith-${name} PUBLIC .)
  target_compile_definitions(opsmith-${name} PUBLIC OPSMITH_VERSION="${PROJECT_VERSION}")
  target_link_libraries(opsmith-${name} PUBLIC opsmith::spirv)
  opsmith_configure(opsmith-${name})
endfunction()

# opsmith_program(<target> <source>...)
function(opsmith_program target)
  add_executable(${target} ${ARGN})
  target_link_libraries(${target} PRIVATE opsmith-driver Threads::Threads)
  # Loading the C++ library would be a third of a small module's time. A sanitizer's
  # malloc must stay visible to the C library, so its build links as usual.
  if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT CMAKE_CXX_FLAGS MATCHES sanitize)
    target_link_options(${target} PRIVATE -static-libstdc++ -static-libgcc
      LINKER:--gc-sections,--as-needed,--exclude-libs,ALL
      $<$<CONFIG:Release>:LINKER:--strip-debug>)
  endif()
endfunction()

# What the programs and the C interface share.
opsmith_objects(driver)
include(${PROJECT_SOURCE_DIR}/cmake/CInterface.cmake)

find_package(Threads REQUIRED)
opsmith_program(opsmith-val val/Main.cpp)
add_executable(opsmith::val ALIAS opsmith-val)
set_target_properties(opsmith-val PROPERTIES EXPORT_NAME val)
opsmith_configure(opsmith-val)

if(OPSMITH_TOOLS)
  opsmith_library(dxil-ir)
  target_include_directories(opsmith-dxil-ir SYSTEM PUBLIC
    $<BUILD_INTERFACE:${LLVM_INCLUDE_DIRS}>)
  target_link_libraries(opsmith-dxil-ir PUBLIC opsmith::dxil
    LLVMAnalysis LLVMAsmParser LLVMBitReader LLVMCore LLVMSupport
    LLVMTransformUtils)

  opsmith_library(lower)
  target_link_libraries(opsmith-lower PUBLIC opsmith::spirv opsmith::dxil-ir
    LLVMScalarOpts)

  file(GLOB_RECURSE sources CONFIGURE_DEPENDS cli/*.cpp)
  opsmith_program(opsmith ${sources})
  add_executable(opsmith::opsmith ALIAS opsmith)
  target_include_directories(opsmith PRIVATE ${PROJECT_SOURCE_DIR})
  target_link_libraries(opsmith PRIVATE opsmith::lower opsmith::records)
  opsmith_configure(opsmith LLVM LLVMSupport)
endif()
