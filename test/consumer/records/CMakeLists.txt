# Runs records that it reads as JSON. It needs neither LLVM nor the generator.
cmake_minimum_required(VERSION 3.25)
project(records CXX)

find_package(opsmith REQUIRED COMPONENTS records)
add_executable(demo Check.cpp)
target_link_libraries(demo PRIVATE opsmith::records)
