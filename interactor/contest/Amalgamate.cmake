# amalgamate(ENTRY OUTPUT) writes a program of the interactor's as one C file: the headers that it
# needs, in an order that compiles, and the .c file of each.

get_filename_component(layers ${CMAKE_CURRENT_LIST_DIR} DIRECTORY)

# Appends to ${output}, and keeps `seen` and `queue` for its caller.
function(append_source file)
  file(STRINGS ${layers}/${file} headers REGEX "^#include \"")
  list(TRANSFORM headers REPLACE "^#include \"(.*)\".*" "\\1")
  foreach(header IN LISTS headers)
    if(NOT header IN_LIST seen)
      list(APPEND seen ${header})
      append_source(${header})
      string(REGEX REPLACE "h$" "c" source ${header})
      if(EXISTS ${layers}/${source})
        list(APPEND queue ${source})
      endif()
    endif()
  endforeach()
  file(READ ${layers}/${file} text)
  string(REGEX REPLACE "#include \"[^\n]*\n+" "" text "${text}")
  file(APPEND ${output} "\n/* ======== ${file} ======== */\n\n${text}")
  set(seen ${seen} PARENT_SCOPE)
  set(queue ${queue} PARENT_SCOPE)
endfunction()

function(amalgamate entry output)
  file(WRITE ${output} "/* Generated from judge-trio's interactor/${entry} and the modules that it uses.
 * Change those, not this. */

#ifndef _XOPEN_SOURCE
#define _XOPEN_SOURCE 700
#endif
")
  set(seen "")
  set(queue ${entry})
  while(queue)
    list(POP_FRONT queue source)
    append_source(${source})
  endwhile()
endfunction()
