# One test for each page of the manual that has commands.
file(GLOB pages CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
  ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/docs/*.md)
foreach(page ${pages})
  file(STRINGS ${PROJECT_SOURCE_DIR}/${page} blocks REGEX "^```console$")
  if(blocks)
    get_filename_component(name ${page} NAME_WE)
    opsmith_script(manual-${name}-page docs/run.py ${bin} ${page})
    set_tests_properties(manual-${name}-page PROPERTIES
      ENVIRONMENT "CXX=${CMAKE_CXX_COMPILER} ${CMAKE_CXX_FLAGS}")
  endif()
endforeach()
