file(GLOB modules CONFIGURE_DEPENDS base/*.c run/*.c game/*.c referee/*.c sweep/*.c cli/*.c)
list(FILTER modules EXCLUDE REGEX "/cli/main.c$")
add_library(interactor_core STATIC ${modules})
target_include_directories(interactor_core PUBLIC .)
target_link_libraries(interactor_core PUBLIC posix)

add_executable(interactor cli/main.c)
target_compile_definitions(interactor PRIVATE VERSION="${PROJECT_VERSION}")
target_link_libraries(interactor PRIVATE interactor_core)

install(TARGETS interactor)
install(FILES README.md mistake.svg DESTINATION ${CMAKE_INSTALL_DOCDIR}/interactor)

add_subdirectory(contest)
