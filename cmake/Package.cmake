# What `cmake --install` and CPack put where. The installed tree can be moved.
include(CMakePackageConfigHelpers)

set(config_dir ${CMAKE_INSTALL_LIBDIR}/cmake/opsmith)
set(data_dir ${CMAKE_INSTALL_DATADIR}/opsmith)

# The libraries that need LLVM are apart, so that the rest load without it.
install(TARGETS opsmith-headers opsmith-spirv opsmith-dxil opsmith-records opsmith-val
  opsmith-c opsmith-c-static opsmith-spirv-tools opsmith-spirv-tools-static
  EXPORT opsmith-plain)
install(EXPORT opsmith-plain NAMESPACE opsmith:: DESTINATION ${config_dir})
if(OPSMITH_TOOLS)
  install(TARGETS opsmith opsmith-tblgen EXPORT opsmith-plain)
  install(TARGETS opsmith-dxil-ir opsmith-lower EXPORT opsmith-llvm)
  install(EXPORT opsmith-llvm NAMESPACE opsmith:: DESTINATION ${config_dir})
endif()

install(DIRECTORY runtime/include/opsmith generated/opsmith TYPE INCLUDE
  PATTERN reference EXCLUDE PATTERN cli EXCLUDE PATTERN *.json EXCLUDE)
install(DIRECTORY defs schemas generated/conformance DESTINATION ${data_dir})
install(FILES generated/opsmith/operations.json DESTINATION ${data_dir})
install(DIRECTORY ${PROJECT_BINARY_DIR}/amalgamation DESTINATION ${data_dir})
install(DIRECTORY docs TYPE DOC)
install(DIRECTORY generated/opsmith/reference
  DESTINATION ${CMAKE_INSTALL_DOCDIR}/generated/opsmith)
install(FILES README.md LICENSE TYPE DOC)

configure_package_config_file(cmake/opsmith-config.cmake.in opsmith-config.cmake
  INSTALL_DESTINATION ${config_dir} PATH_VARS data_dir)
write_basic_package_version_file(opsmith-config-version.cmake
  COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/opsmith-config.cmake
  ${PROJECT_BINARY_DIR}/opsmith-config-version.cmake cmake/opsmith-generate.cmake
  DESTINATION ${config_dir})

file(RELATIVE_PATH include_from_pkgconfig
  ${CMAKE_INSTALL_FULL_DATADIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/opsmith.pc.in opsmith.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/opsmith.pc
  DESTINATION ${CMAKE_INSTALL_DATADIR}/pkgconfig)

# These name libraries, so they go beside them.
file(RELATIVE_PATH include_from_lib_pkgconfig
  ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
get_property(cxx_libraries GLOBAL PROPERTY OPSMITH_CXX_LIBRARIES)
list(TRANSFORM cxx_libraries PREPEND -l)
list(JOIN cxx_libraries " " cxx_libraries)
foreach(name opsmith-c opsmith-spirv-tools)
  configure_file(cmake/${name}.pc.in ${name}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/${name}.pc
    DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endforeach()

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_CONTACT "The opsmith authors")
set(CPACK_PACKAGE_DESCRIPTION "Generated from one description of each operation.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# One of our shared libraries needs the other.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS_PRIVATE_DIRS ${PROJECT_BINARY_DIR}/runtime)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS llvm-22-dev)
include(CPack)
