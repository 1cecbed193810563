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

# What the programs and the C interface share. It is not installed.
file(GLOB sources CONFIGURE_DEPENDS driver/*.cpp)
add_library(opsmith-driver OBJECT ${sources})
set_target_properties(opsmith-driver PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_include_directories(opsmith-driver PUBLIC .)
target_link_libraries(opsmith-driver PUBLIC opsmith::spirv)
opsmith_configure(opsmith-driver)
find_package(Threads REQUIRED)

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
  add_executable(opsmith ${sources})
  add_executable(opsmith::opsmith ALIAS opsmith)
  target_include_directories(opsmith PRIVATE ${PROJECT_SOURCE_DIR})
  target_link_libraries(opsmith PRIVATE opsmith-driver opsmith::lower opsmith::records Threads::Threads)
  opsmith_configure(opsmith LLVM LLVMSupport)
  # Loading the C++ library would be a third of a small module's time.
  if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    target_link_options(opsmith PRIVATE -static-libstdc++ -static-libgcc
      LINKER:--gc-sections,--as-needed,--exclude-libs,ALL
      $<$<CONFIG:Release>:LINKER:--strip-debug>)
  endif()
endif()
