# cmake -DOUT=<file> -DVERSION=<version> -DROOTS=<folders> -DSOURCES=<files> -P Amalgamate.cmake
#
# Joins the sources into one file. Each header of ours stands where it is first
# included, but for opsmith.h, which goes beside the file.
cmake_minimum_required(VERSION 3.25)

function(append_file path)
  get_property(seen GLOBAL PROPERTY "seen ${path}")
  if(seen)
    return()
  endif()
  set_property(GLOBAL PROPERTY "seen ${path}" ON)
  cmake_path(GET path PARENT_PATH here)
  file(READ "${path}" text)
  string(REGEX MATCHALL "\n#include \"[^\"]+\"" lines "${text}")
  foreach(line IN LISTS lines)
    string(FIND "${text}" "${line}" at)
    string(SUBSTRING "${text}" 0 ${at} before)
    file(APPEND "${OUT}.part" "${before}\n")
    string(LENGTH "${before}${line}" at)
    string(SUBSTRING "${text}" ${at} -1 text)
    string(REGEX REPLACE ".*\"(.+)\"" "\\1" name "${line}")
    if(NOT name STREQUAL opsmith/opsmith.h)
      unset(header)
      find_file(header "${name}" PATHS "${here}" ${ROOTS}
        NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH NO_CACHE REQUIRED)
      append_file("${header}")
    endif()
  endforeach()
  file(APPEND "${OUT}.part" "${text}\n")
endfunction()

file(WRITE "${OUT}.part" "\
// opsmith ${VERSION}: the library of opsmith.h, in one file. Compile it as C++17.
// The build made it from opsmith's sources; do not edit it.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

// Given no -O flag, g++ would make it twice as large and several times slower.
#if defined(__GNUC__) && !defined(__clang__) && !defined(__OPTIMIZE__)
#pragma GCC optimize(\"Os,inline\")
#endif

#include \"opsmith.h\"

#define OPSMITH_VERSION \"${VERSION}\"

")
foreach(source IN LISTS SOURCES)
  append_file("${source}")
endforeach()
file(RENAME "${OUT}.part" "${OUT}")
