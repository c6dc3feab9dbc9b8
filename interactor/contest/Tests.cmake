# write_tests(FOLDER) writes the secret tests by the rule in README.md. A test's seed is its number.

set(styles trap survey block press scatter random)

# add_test_file(WIDTH SPARE_ROWS FIRST [STYLE]), unless that dungeon is too high.
function(add_test_file width spare first)
  math(EXPR height "${width} + 1 + ${spare}")
  if(first STREQUAL "Second")
    math(EXPR height "${height} + 1")
  endif()
  if(height GREATER 20)
    return()
  endif()
  math(EXPR number "${number} + 1")
  set(number ${number} PARENT_SCOPE)
  math(EXPR padded "1000 + ${number}")
  string(SUBSTRING ${padded} 1 3 padded)
  string(JOIN - name ${padded} ${height}x${width} ${first} ${ARGN})
  string(TOLOWER ${name} name)
  set(text "${height} ${width} ${first}\n")
  if(ARGN)
    string(APPEND text "seed ${number}\nstyle ${ARGN}\n")
  endif()
  file(WRITE ${folder}/${name}.in "${text}")
  file(WRITE ${folder}/${name}.ans "")
endfunction()

# The same, with the next of the styles that punish a mistake.
macro(add_test_in_turn width spare first)
  math(EXPR turn "${number} % 5")
  list(GET styles ${turn} style)
  add_test_file(${width} ${spare} ${first} ${style})
endmacro()

function(write_tests folder)
  set(number 0)
  foreach(first First Second)
    foreach(width 1 2 3 9 10 19 20) # a row short
      add_test_file(${width} -1 ${first})
    endforeach()
  endforeach()
  add_test_file(20 -20 First)
  add_test_file(20 -2 Second)

  foreach(width RANGE 1 19) # tight
    add_test_in_turn(${width} 0 First)
    add_test_in_turn(${width} 0 Second)
  endforeach()

  foreach(width RANGE 1 17 2) # loose: by one row, and as high as can be
    math(EXPR spare "18 - ${width}")
    add_test_in_turn(${width} 1 First)
    add_test_in_turn(${width} ${spare} Second)
  endforeach()
  foreach(width RANGE 2 18 2)
    math(EXPR spare "19 - ${width}")
    add_test_in_turn(${width} 1 Second)
    add_test_in_turn(${width} ${spare} First)
  endforeach()

  foreach(style ${styles} trap survey block press survey block press survey press) # the largest
    add_test_file(18 0 Second ${style})
    add_test_file(19 0 First ${style})
  endforeach()
endfunction()
