# ./dev bench builds this. SPIRV-Tools is the one that spirv-val on PATH came with.
find_package(benchmark QUIET)
find_program(OPSMITH_SPIRV_VAL spirv-val)
cmake_path(GET OPSMITH_SPIRV_VAL PARENT_PATH peer)
find_library(OPSMITH_SPIRV_TOOLS SPIRV-Tools-shared HINTS ${peer}/../lib)
if(benchmark_FOUND AND OPSMITH_SPIRV_TOOLS)
  add_executable(opsmith-bench EXCLUDE_FROM_ALL Library.cpp)
  target_include_directories(opsmith-bench SYSTEM PRIVATE ${peer}/../include)
  target_link_libraries(opsmith-bench PRIVATE
    opsmith::spirv benchmark::benchmark ${OPSMITH_SPIRV_TOOLS})
  opsmith_configure(opsmith-bench)
endif()
