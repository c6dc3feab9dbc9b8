file(GLOB sources CONFIGURE_DEPENDS ../*/*.[ch] *.cmake *.tex *.yaml)
set(output ${PROJECT_BINARY_DIR}/contest)
add_custom_command(
  OUTPUT ${output}/legacy/dungeon/output_validators/judge/judge.c
         ${output}/2025-09/dungeon/output_validator/judge.c
  COMMAND ${CMAKE_COMMAND} -D OUTPUT=${output} -P ${CMAKE_CURRENT_SOURCE_DIR}/Package.cmake
  DEPENDS ${sources} ${PROJECT_SOURCE_DIR}/dungeon/dungeon.c
          ${PROJECT_SOURCE_DIR}/test/samples/dungeon.interaction
  COMMENT "Writing the problem packages in ${output}" VERBATIM)
add_custom_target(contest DEPENDS ${output}/legacy/dungeon/output_validators/judge/judge.c
                                  ${output}/2025-09/dungeon/output_validator/judge.c)

# For the warnings and the linter: the package has its own copy of each, as one file.
add_library(contest_programs OBJECT EXCLUDE_FROM_ALL judge.c validate.c)
target_link_libraries(contest_programs PRIVATE interactor_core)

install(FILES README.md DESTINATION ${CMAKE_INSTALL_DOCDIR}/interactor/contest)
