# Whole modules, changed at random, against spirv-val. docs/coverage.md has the long runs.
if(NOT CMAKE_CXX_FLAGS MATCHES sanitize)
  set(seeds types constants module function control-flow)
  list(TRANSFORM seeds REPLACE ".+" "${CMAKE_CURRENT_SOURCE_DIR}/cases/spirv/\\0.cases")
  opsmith_script(whole-module-differential rules/whole_modules.py ${bin}/opsmith
    --count 4000 --batch 100 --graphs 0.25 --cases ${seeds})
endif()
