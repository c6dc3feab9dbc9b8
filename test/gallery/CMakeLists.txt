# Each solution is filed under the verdict that the bare `interactor COMMAND` must give it.

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_library(arena STATIC arena.c forests.c tactics.c)
target_include_directories(arena PUBLIC .)
target_link_libraries(arena PUBLIC m)

add_custom_target(gallery)
file(GLOB solutions CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*.c)
foreach(source ${solutions})
  get_filename_component(name ${source} NAME_WE)
  get_filename_component(verdict ${source} DIRECTORY)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE arena)
  add_dependencies(gallery ${name})
  set(options)
  if(verdict STREQUAL "AC") # no failure cuts its sweep short
    set(options --games 4)
  endif()
  add_verdict_test(gallery/${name} ${verdict} ${options} $<TARGET_FILE:${name}>)
endforeach()
