# opsmith_generate(<target> FILE <file.td> [NAMESPACE <name>] [INCLUDE_DIRS <dir>...])
#
# Makes <target>, a library of the headers that <file.td> gives. They are included
# as "<name>/spirv/Rules.h" and so on, and <name> is <target> unless it is given.
function(opsmith_generate target)
  cmake_parse_arguments(PARSE_ARGV 1 ARG "" "FILE;NAMESPACE" INCLUDE_DIRS)
  if(NOT ARG_FILE OR ARG_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "usage: opsmith_generate(<target> FILE <file.td> "
      "[NAMESPACE <name>] [INCLUDE_DIRS <dir>...])")
  endif()
  if(NOT TARGET opsmith::tblgen)
    message(FATAL_ERROR "opsmith_generate needs opsmith-tblgen, and this opsmith "
      "was built without LLVM 22")
  endif()
  if(NOT ARG_NAMESPACE)
    string(MAKE_C_IDENTIFIER ${target} ARG_NAMESPACE)
  endif()
  get_filename_component(file "${ARG_FILE}" ABSOLUTE)
  set(dirs "")
  foreach(dir IN LISTS ARG_INCLUDE_DIRS)
    get_filename_component(dir "${dir}" ABSOLUTE)
    list(APPEND dirs "${dir}")
  endforeach()
  opsmith_note_records("${file}" "${dirs}")
  get_property(defs GLOBAL PROPERTY OPSMITH_DEFS)
  list(APPEND dirs "${defs}")
  list(TRANSFORM dirs PREPEND -I)

  # The first is the one that the depfile names. With all of them listed, a
  # source that includes one is rebuilt in the same run.
  set(out ${CMAKE_CURRENT_BINARY_DIR}/${target}-generated)
  set(headers spirv/Enums.h spirv/Grammar.h spirv/Tables.h spirv/Facts.h
    spirv/Program.h spirv/Rules.h spirv/Instructions.h
    dxil/Enums.h dxil/Signatures.h dxil/Tables.h dxil/Facts.h dxil/Program.h
    dxil/Rules.h dxil/Operations.h dxil/DXILOperation.inc llvm/DXILOperation.inc
    lower/Patterns.h cli/Explanations.h c/spirv.h c/dxil.h operations.json)
  list(TRANSFORM headers PREPEND ${out}/${ARG_NAMESPACE}/)
  add_custom_command(OUTPUT ${headers}
    COMMAND opsmith::tblgen ${file} ${dirs} --namespace ${ARG_NAMESPACE}
      -o ${out} -d ${out}.d
    DEPENDS ${file} opsmith::tblgen
    DEPFILE ${out}.d
    COMMENT "Generating ${ARG_NAMESPACE} from ${ARG_FILE}"
    VERBATIM)
  add_library(${target} INTERFACE ${headers})
  target_include_directories(${target} INTERFACE ${out})
endfunction()

# Tells tblgen-lsp-server where the includes of <file> are.
function(opsmith_note_records file dirs)
  get_property(defs GLOBAL PROPERTY OPSMITH_DEFS)
  get_filename_component(own "${file}" DIRECTORY)
  set(dirs "${own}" ${dirs} "${defs}")
  set(entry "--- !FileInfo:\n  filepath: \"${file}\"\n  includes: \"${dirs}\"\n")
  # A project that uses LLVM's tablegen() has entries of its own there.
  set(path ${CMAKE_BINARY_DIR}/tablegen_compile_commands.yml)
  set(old "")
  if(EXISTS ${path})
    file(READ ${path} old)
  endif()
  string(FIND "${old}" "${entry}" found)
  if(found EQUAL -1)
    file(APPEND ${path} "${entry}")
  endif()
endfunction()
