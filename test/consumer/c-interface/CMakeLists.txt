cmake_minimum_required(VERSION 3.25)
project(demo LANGUAGES C)

find_package(opsmith REQUIRED)
add_executable(demo calls.c)
target_link_libraries(demo PRIVATE opsmith::c-static)
add_executable(demo-shared calls.c)
target_link_libraries(demo-shared PRIVATE opsmith::c)
