# Each solution is filed under the verdict that the interactor or crosscheck must give it.

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY $<1:${CMAKE_CURRENT_BINARY_DIR}>)
add_library(arena STATIC arena.c currents.c forests.c tactics.c)
target_include_directories(arena PUBLIC .)
target_link_libraries(arena PUBLIC m)

add_library(cutter STATIC chocolate/cutter.c chocolate/halves.c)
target_include_directories(cutter PUBLIC chocolate)
add_library(carpets STATIC cleaning_robot/carpets.c)
target_include_directories(carpets PUBLIC cleaning_robot)

add_custom_target(gallery)

# These two fail only late in a sweep, so they get the part of it in which they do.
set(options_for_one_bad_input --case "19 17 First")
set(options_for_loose_resistor --games 1)

# add_gallery(FOLDER LIBRARY JUDGE...) builds FOLDER/VERDICT/*.c, and has JUDGE... judge each.
function(add_gallery folder library)
  file(GLOB solutions CONFIGURE_DEPENDS ${folder}/AC/*.c ${folder}/WA/*.c ${folder}/RE/*.c)
  foreach(source ${solutions})
    get_filename_component(name ${source} NAME_WE)
    get_filename_component(verdict ${source} DIRECTORY)
    get_filename_component(verdict ${verdict} NAME)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE ${library})
    add_dependencies(gallery ${name})
    set(options ${options_for_${name}})
    if(verdict STREQUAL "AC" AND library STREQUAL "arena") # no failure cuts its sweep short
      set(options --quick)
    endif()
    add_verdict_test(gallery/${name} ${verdict} ${ARGN} ${options} $<TARGET_FILE:${name}>)
  endforeach()
endfunction()

add_gallery(. arena $<TARGET_FILE:interactor> --no-shrink)
add_gallery(chocolate cutter $<TARGET_FILE:crosscheck> chocolate)
add_gallery(cleaning_robot carpets $<TARGET_FILE:crosscheck> cleaning_robot)
