# The samples are compiled in, so that the installed program needs no other file.
set(samples "")
foreach(problem chocolate cleaning_robot)
  set(file ${PROJECT_SOURCE_DIR}/test/samples/${problem}.in)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(READ ${file} text)
  string(REGEX REPLACE "[\r\n]+" " " text "${text}")
  string(TOUPPER ${problem} name)
  string(APPEND samples "#define ${name}_SAMPLE \"${text}\"\n")
endforeach()
file(GENERATE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/samples.h CONTENT "${samples}")

add_executable(crosscheck attempt.c bars.c houses.c main.c reduce.c summary.c)
target_include_directories(crosscheck PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/..)
target_link_libraries(crosscheck PRIVATE oracles)
set_target_properties(crosscheck PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

install(TARGETS crosscheck)
install(FILES README.md DESTINATION ${CMAKE_INSTALL_DOCDIR}/test/crosscheck)
