add_executable(opsmith-example-triangle ${PROJECT_SOURCE_DIR}/examples/triangle.cpp)
target_link_libraries(opsmith-example-triangle PRIVATE opsmith::dxil-ir)
opsmith_configure(opsmith-example-triangle UNOPTIMISED)
