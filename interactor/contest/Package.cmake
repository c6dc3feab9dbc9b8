# cmake -D OUTPUT=FOLDER -P Package.cmake writes the problem in both package formats.
cmake_minimum_required(VERSION 3.16)

set(here ${CMAKE_CURRENT_LIST_DIR})
get_filename_component(project ${here}/../.. ABSOLUTE)
include(${here}/Amalgamate.cmake)
include(${here}/Tests.cmake)

# write_wrong(FILE FLAW RIGHT WRONG) writes dungeon.c with one piece of it replaced.
function(write_wrong file flaw right wrong)
  file(READ ${project}/dungeon/dungeon.c text)
  string(FIND "${text}" "${right}" found)
  if(found EQUAL -1)
    message(FATAL_ERROR "dungeon.c no longer holds '${right}'")
  endif()
  string(FIND "${text}" "#include" start)
  string(SUBSTRING "${text}" ${start} -1 text)
  string(REPLACE "${right}" "${wrong}" text "${text}")
  file(WRITE ${file} "/* Wrong: the accepted solution, but it ${flaw}. */\n\n${text}")
endfunction()

function(write_submissions folder)
  file(COPY ${project}/dungeon/dungeon.c DESTINATION ${folder}/accepted)
  write_wrong(${folder}/wrong_answer/one_row_short.c "says Yes with a row too few"
              "height >= rows_needed(dungeon)" "height >= rows_needed(dungeon) - 1")
  write_wrong(${folder}/wrong_answer/fixed_diagonal.c "keeps the diagonal in place when moving second"
              "row - column - dungeon->second" "row - column")
  write_wrong(${folder}/wrong_answer/narrow_table.c "knows the partners of only 16 columns"
              "rows_needed(dungeon), dungeon->width)"
              "rows_needed(dungeon), dungeon->width < 16 ? dungeon->width : 16)")
endfunction()

function(write_package format statement judge)
  set(top ${OUTPUT}/${format}/dungeon)
  file(REMOVE_RECURSE ${top})
  configure_file(${here}/${format}.yaml ${top}/problem.yaml COPYONLY)
  configure_file(${here}/problem.en.tex ${top}/${statement}/problem.en.tex COPYONLY)
  amalgamate(contest/judge.c ${top}/${judge}/judge.c)
  amalgamate(contest/validate.c ${top}/input_validators/validate/validate.c)
  write_submissions(${top}/submissions)
  write_tests(${top}/data/secret)

  set(sample ${top}/data/sample/1)
  configure_file(${project}/test/samples/dungeon.interaction ${sample}.interaction COPYONLY)
  file(STRINGS ${sample}.interaction input LIMIT_COUNT 1)
  string(SUBSTRING "${input}" 1 -1 input)
  file(WRITE ${sample}.in "${input}\n")
  file(WRITE ${sample}.ans "")
  if(format STREQUAL "legacy")
    file(WRITE ${top}/.timelimit "5\n") # for DOMjudge: the format itself has no such setting
  else()
    file(WRITE ${sample}.in.download "${input}\n")
    file(WRITE ${sample}.ans.download "")
  endif()
endfunction()

write_package(legacy problem_statement output_validators/judge)
write_package(2025-09 statement output_validator)
