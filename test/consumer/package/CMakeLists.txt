# Uses an installed opsmith. Set CMAKE_PREFIX_PATH to where that is.
cmake_minimum_required(VERSION 3.25)
project(package CXX)

find_package(opsmith 0.1 REQUIRED COMPONENTS spirv dxil lower)
add_executable(demo Lower.cpp)
target_link_libraries(demo PRIVATE opsmith::spirv opsmith::dxil opsmith::lower)
