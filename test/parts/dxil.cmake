# The verifier of whole DXIL modules. Its cases run with the rest of test/cases.
if(NOT CMAKE_CXX_FLAGS MATCHES sanitize)
  opsmith_script(dxil-differential rules/dxil_differential.py ${bin}/opsmith)
  opsmith_script(dxil-sizes safety/dxil_sizes.py ${bin}/opsmith)
  opsmith_script(dxil-text rules/dxil_text.py ${bin}/opsmith)
endif()
