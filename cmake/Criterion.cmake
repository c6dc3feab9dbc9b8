# Finds Criterion, on the system or where test/run unpacks it, and turns its tests into ctest's.

set(unpacked ${PROJECT_SOURCE_DIR}/build/criterion/usr)
find_path(CRITERION_INCLUDE_DIR criterion/criterion.h HINTS ${unpacked}/include)
find_library(CRITERION_LIBRARY criterion
             HINTS ${unpacked}/lib/${CMAKE_LIBRARY_ARCHITECTURE} ${unpacked}/lib)

# ctest counts a skipped test as passed, so this file has it say what is missing, after its summary.
set(ctest_settings ${PROJECT_BINARY_DIR}/CTestCustom.cmake)

if(CRITERION_INCLUDE_DIR AND CRITERION_LIBRARY)
  file(REMOVE ${ctest_settings})
  add_library(criterion INTERFACE)
  target_include_directories(criterion SYSTEM INTERFACE ${CRITERION_INCLUDE_DIR})
  target_link_libraries(criterion INTERFACE ${CRITERION_LIBRARY})
  if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    # Unlike RUNPATH, the older RPATH also finds the libraries that an unpacked Criterion needs.
    target_link_options(criterion INTERFACE LINKER:--disable-new-dtags)
  endif()
else()
  message(STATUS "Criterion not found: its tests will be skipped (test/run fetches it)")
  set(notice "MOST TESTS WERE SKIPPED: the unit and system suites need Criterion."
             "Run test/run in the source folder: it fetches Criterion and runs every test.")
  list(JOIN notice "\n" notice)
  file(WRITE ${ctest_settings}
       "set(CTEST_CUSTOM_POST_TEST [[\"${CMAKE_COMMAND}\" -E echo \"\n${notice}\"]])\n")
endif()

# add_criterion_tests(NAME SOURCE...) builds a test program and gives each test a ctest entry.
function(add_criterion_tests name)
  if(NOT TARGET criterion)
    add_test(NAME ${name} COMMAND sh -c "echo 'Criterion is missing: use test/run'; exit 77")
    set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77)
    return()
  endif()
  add_executable(${name} ${ARGN} ${PROJECT_SOURCE_DIR}/test/skips.c)
  target_link_libraries(${name} PRIVATE criterion oracles arena)
  set(script ${CMAKE_CURRENT_BINARY_DIR}/${name}.cmake)
  file(GENERATE OUTPUT ${script} CONTENT
       "set(program [[$<TARGET_FILE:${name}>]])
        include([[${PROJECT_SOURCE_DIR}/cmake/DiscoverTests.cmake]])\n")
  set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES ${script})
endfunction()
