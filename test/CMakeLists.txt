find_package(GTest REQUIRED)
# Debian's own Python is the one that has its python3-jsonschema.
find_program(Python3_EXECUTABLE python3 HINTS /usr/bin)
find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)
find_program(OPSMITH_LIT lit HINTS ${LLVM_TOOLS_BINARY_DIR} REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS unit/*.cpp)
add_executable(opsmith-unit-tests ${sources})
target_link_libraries(opsmith-unit-tests PRIVATE
  opsmith::spirv opsmith::dxil GTest::gmock GTest::gtest_main)
opsmith_configure(opsmith-unit-tests UNOPTIMISED)

# These need LLVM.
file(GLOB sources CONFIGURE_DEPENDS unit/ir/*.cpp)
add_executable(opsmith-ir-tests ${sources})
target_include_directories(opsmith-ir-tests PRIVATE unit)
target_link_libraries(opsmith-ir-tests PRIVATE
  opsmith::lower GTest::gmock GTest::gtest_main)
opsmith_configure(opsmith-ir-tests UNOPTIMISED)

add_executable(opsmith-example-tint ${PROJECT_SOURCE_DIR}/examples/tint.cpp)
target_link_libraries(opsmith-example-tint PRIVATE opsmith::dxil-ir)
opsmith_configure(opsmith-example-tint UNOPTIMISED)
add_executable(opsmith-example-blur ${PROJECT_SOURCE_DIR}/examples/blur.cpp)
target_link_libraries(opsmith-example-blur PRIVATE opsmith::spirv)
opsmith_configure(opsmith-example-blur)
find_package(Vulkan QUIET)
if(Vulkan_FOUND)
  add_executable(opsmith-run-filter vulkan/RunFilter.cpp)
  target_link_libraries(opsmith-run-filter PRIVATE Vulkan::Vulkan)
  opsmith_configure(opsmith-run-filter)
endif()

add_subdirectory(bench)
add_subdirectory(fuzz)

include(GoogleTest)
gtest_discover_tests(opsmith-unit-tests DISCOVERY_MODE PRE_TEST)
gtest_discover_tests(opsmith-ir-tests DISCOVERY_MODE PRE_TEST)

configure_file(lit/lit.site.cfg.py.in lit/lit.site.cfg.py @ONLY)
add_test(NAME lit COMMAND ${OPSMITH_LIT} -sv ${CMAKE_CURRENT_BINARY_DIR}/lit)
add_custom_target(goldens
  COMMAND ${OPSMITH_LIT} -sv --param update=1 ${CMAKE_CURRENT_BINARY_DIR}/lit/golden
  DEPENDS opsmith-tblgen opsmith-records
  COMMENT "Rewriting the expected outputs of the golden tests")

# opsmith_script(<test> <script> <argument>...)
function(opsmith_script name script)
  add_test(NAME ${name}
    COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/${script} ${ARGN})
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77)
endfunction()

set(bin ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
opsmith_script(spirv-cases rules/run.py ${bin} spirv)
opsmith_script(dxil-cases rules/run.py ${bin} dxil)
opsmith_script(fuzz-inputs fuzz/replay.py ${bin})

# Under a sanitizer, the first of these would only run the inputs above again. The
# rest cap memory, or link the libraries into other projects.
if(NOT CMAKE_CXX_FLAGS MATCHES sanitize)
  opsmith_script(spirv-cases-judged rules/run.py ${bin} spirv --judge)
  opsmith_script(dxil-cases-judged rules/run.py ${bin} dxil --judge)
  opsmith_script(differential rules/differential.py ${bin})
  opsmith_script(conformance-judged rules/conformance.py ${bin} --judge)
  opsmith_script(kernels kernels/run.py ${bin})
  opsmith_script(limits safety/limits.py ${bin})
  opsmith_script(corrupt-bitcode safety/bitcode.py ${bin})
  opsmith_script(failed-writes safety/writes.py ${bin})
  foreach(way package archives pkg_config copied fetch_without_llvm
              fetch_with_llvm operations ir records)
    opsmith_script(consumer-${way} consumer/run.py ${PROJECT_BINARY_DIR} ${way})
  endforeach()
  set_tests_properties(consumer-fetch_without_llvm consumer-fetch_with_llvm
    PROPERTIES COST 200 PROCESSORS 2)
endif()

# Each file here adds the tests of one part of the product.
file(GLOB parts CONFIGURE_DEPENDS parts/*.cmake)
foreach(part ${parts})
  include(${part})
endforeach()

# The longest start first.
set_tests_properties(lit fuzz-inputs PROPERTIES COST 100)
