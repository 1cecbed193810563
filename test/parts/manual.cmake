# One test for each page of the manual that has commands.
file(GLOB pages CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
  ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/docs/*.md)
foreach(page ${pages})
  file(STRINGS ${PROJECT_SOURCE_DIR}/${page} blocks REGEX "^```console$")
  # A sanitizer would slow the compiler that a page runs, and find nothing new.
  file(STRINGS ${PROJECT_SOURCE_DIR}/${page} compiles REGEX "^[$] [$]CXX ")
  if(blocks AND NOT (compiles AND CMAKE_CXX_FLAGS MATCHES sanitize))
    get_filename_component(name ${page} NAME_WE)
    opsmith_script(manual-${name}-page docs/run.py ${bin} ${page})
    set_tests_properties(manual-${name}-page PROPERTIES
      ENVIRONMENT "CXX=${CMAKE_CXX_COMPILER} ${CMAKE_CXX_FLAGS}")
  endif()
endforeach()

if(NOT CMAKE_CXX_FLAGS MATCHES sanitize)
  opsmith_script(manual-links docs/links.py)
  opsmith_script(manual-snippets docs/snippets.py ${bin}/opsmith-tblgen
    ${CMAKE_CXX_COMPILER} ${LLVM_INCLUDE_DIRS})
endif()
