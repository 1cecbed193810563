# Runs the generated verifiers over an IR of its own. It links nothing.
cmake_minimum_required(VERSION 3.25)
project(ir CXX)

find_package(opsmith REQUIRED COMPONENTS headers)
add_executable(demo Compiler.cpp)
target_compile_features(demo PRIVATE cxx_std_17)
target_link_libraries(demo PRIVATE opsmith::headers)
