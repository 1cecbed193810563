# The case files, the tools that take the place of SPIRV-Tools', and the C interface.
opsmith_script(cases rules/run.py ${bin} cases)
opsmith_script(cases-interpreted rules/run.py ${bin} interpreted)

if(NOT CMAKE_CXX_FLAGS MATCHES sanitize)
  opsmith_script(cases-judged rules/judge.py ${bin}/opsmith ${CMAKE_CURRENT_SOURCE_DIR}/cases)
  opsmith_script(like-spirv-tools dropin/peers.py ${bin})
  foreach(way c_interface examples spirv_tools amalgamation)
    opsmith_script(consumer-${way} dropin/libraries.py ${PROJECT_BINARY_DIR} ${way})
  endforeach()
  set_tests_properties(consumer-amalgamation PROPERTIES COST 100)
endif()
