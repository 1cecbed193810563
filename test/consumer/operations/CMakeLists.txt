# Adds operations of its own to those of an installed opsmith.
cmake_minimum_required(VERSION 3.25)
project(operations CXX)

find_package(opsmith REQUIRED COMPONENTS spirv dxil tblgen)
opsmith_generate(acme FILE acme.td)
add_executable(demo Acme.cpp)
target_link_libraries(demo PRIVATE acme opsmith::spirv opsmith::dxil)
