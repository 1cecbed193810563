add_executable(opsmith-rebuild ${PROJECT_SOURCE_DIR}/test/rebuild/Rebuild.cpp)
target_link_libraries(opsmith-rebuild PRIVATE opsmith::spirv)
opsmith_configure(opsmith-rebuild UNOPTIMISED)
opsmith_script(rebuilt-modules rebuild/run.py ${bin})
