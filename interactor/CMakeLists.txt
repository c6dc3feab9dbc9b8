# add_layers(NAME FOLDER...) makes a library of all that is in the folders but a main.c.
function(add_layers name)
  list(TRANSFORM ARGN APPEND /*.c)
  file(GLOB modules CONFIGURE_DEPENDS ${ARGN})
  list(FILTER modules EXCLUDE REGEX "/main.c$")
  add_library(${name} STATIC ${modules})
  target_include_directories(${name} PUBLIC .)
  target_link_libraries(${name} PUBLIC posix)
endfunction()

add_layers(judge_core base run)
add_layers(interactor_core game referee sweep cli)
add_layers(crosscheck_core crosscheck)

add_executable(interactor cli/main.c)
add_executable(crosscheck crosscheck/main.c)
foreach(program interactor crosscheck)
  target_link_libraries(${program}_core PUBLIC judge_core)
  target_link_libraries(${program} PRIVATE ${program}_core)
  target_compile_definitions(${program} PRIVATE VERSION="${PROJECT_VERSION}")
endforeach()

install(TARGETS interactor crosscheck)
install(FILES README.md CHANGELOG.md DEVELOPING.md mistake.svg
        DESTINATION ${CMAKE_INSTALL_DOCDIR}/interactor)
install(FILES crosscheck/README.md DESTINATION ${CMAKE_INSTALL_DOCDIR}/interactor/crosscheck)

add_subdirectory(contest)
