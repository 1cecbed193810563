foreach(test lavapipe roadmap)
  opsmith_script(device-${test} devices/run.py ${bin} ${test})
endforeach()
