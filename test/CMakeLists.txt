find_package(GTest REQUIRED)
# Debian's own Python is the one that has its python3-jsonschema.
find_program(Python3_EXECUTABLE python3 HINTS /usr/bin)
find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)
find_program(OPSMITH_LIT lit HINTS ${LLVM_TOOLS_BINARY_DIR} REQUIRED)

add_executable(opsmith-unit-tests
  unit/AssembleTest.cpp unit/CorpusTest.cpp unit/DeclareTest.cpp
  unit/EncoderTest.cpp unit/ModuleTest.cpp unit/QueryTest.cpp
  unit/BuilderTest.cpp unit/DisassembleTest.cpp unit/SerializerTest.cpp
  unit/SwitchesTest.cpp unit/VerifyTest.cpp)
target_link_libraries(opsmith-unit-tests PRIVATE
  opsmith::spirv opsmith::dxil GTest::gmock GTest::gtest_main)
opsmith_configure(opsmith-unit-tests UNOPTIMISED)

add_executable(opsmith-ir-tests unit/ContainerTest.cpp unit/DxilBuilderTest.cpp)
target_link_libraries(opsmith-ir-tests PRIVATE
  opsmith::dxil-ir GTest::gmock GTest::gtest_main)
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

add_subdirectory(fuzz)

include(GoogleTest)
gtest_discover_tests(opsmith-unit-tests DISCOVERY_MODE PRE_TEST)
gtest_discover_tests(opsmith-ir-tests DISCOVERY_MODE PRE_TEST)

configure_file(lit/lit.site.cfg.py.in lit/lit.site.cfg.py @ONLY)
add_test(NAME lit COMMAND ${OPSMITH_LIT} -sv ${CMAKE_CURRENT_BINARY_DIR}/lit)
add_custom_target(goldens
  COMMAND ${OPSMITH_LIT} -sv --param update=1 ${CMAKE_CURRENT_BINARY_DIR}/lit/golden
  DEPENDS opsmith-tblgen
  COMMENT "Rewriting the expected outputs of the golden tests")

set(run_cases Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/rules/run.py
  ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
foreach(world spirv dxil)
  add_test(NAME ${world}-cases COMMAND ${run_cases} ${world})
  add_test(NAME ${world}-cases-judged COMMAND ${run_cases} ${world} --judge)
endforeach()
add_test(NAME differential COMMAND Python3::Interpreter
  ${CMAKE_CURRENT_SOURCE_DIR}/rules/differential.py ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
add_test(NAME kernels COMMAND Python3::Interpreter
  ${CMAKE_CURRENT_SOURCE_DIR}/kernels/run.py ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
set_tests_properties(spirv-cases-judged dxil-cases-judged differential kernels
  PROPERTIES SKIP_RETURN_CODE 77)
