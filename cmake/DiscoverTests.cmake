# Run by ctest: adds an entry for each test that the Criterion program ${program} lists.

execute_process(COMMAND ${program} --list OUTPUT_VARIABLE listing RESULT_VARIABLE status)
if(NOT status EQUAL 0 OR listing STREQUAL "")
  message(FATAL_ERROR "${program} lists no tests (${status}); build it first")
endif()

# A suite is a line "name: N tests". Its tests follow, behind glyphs that depend on the locale.
string(REPLACE "\n" ";" lines "${listing}")
foreach(line IN LISTS lines)
  if(line MATCHES "^([A-Za-z0-9_]+): ")
    set(suite ${CMAKE_MATCH_1})
  elseif(line MATCHES " ([A-Za-z0-9_]+)$")
    set(test ${suite}/${CMAKE_MATCH_1})
    add_test(${test} ${program} --jobs 1 --filter ${test})
    # A filter that matches nothing would pass, and so would a sanitizer's report without an abort.
    # A skipped test is not counted as tested either, but test/skips.c adds a line, which wins.
    set_tests_properties(${test} PROPERTIES TIMEOUT 300 FAIL_REGULAR_EXPRESSION "Tested: 0 "
                         SKIP_REGULAR_EXPRESSION "\\[SKIP\\] ${test}: "
                         ENVIRONMENT "ASAN_OPTIONS=abort_on_error=1;UBSAN_OPTIONS=abort_on_error=1")
  endif()
endforeach()
