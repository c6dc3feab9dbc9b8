set(CMAKE_RUNTIME_OUTPUT_DIRECTORY $<1:${CMAKE_CURRENT_BINARY_DIR}>)

add_executable(empty empty.c)
configure_file(../gallery/AC/pairing.py . COPYONLY)
add_executable(planted planted.c)
target_link_libraries(planted PRIVATE arena)
add_executable(speed speed.c measure.c)
target_link_libraries(speed PRIVATE oracles)
target_compile_definitions(speed PRIVATE BUILD_FOLDER="${PROJECT_BINARY_DIR}")
add_dependencies(speed empty planted dungeon chocolate cleaning_robot interactor crosscheck gallery)

set(with_path ${CMAKE_COMMAND} -E env
    "PATH=${PROJECT_BINARY_DIR}:${PROJECT_BINARY_DIR}/test/gallery:${CMAKE_CURRENT_BINARY_DIR}:$ENV{PATH}")
add_custom_target(benchmark
  COMMAND ${with_path} $<TARGET_FILE:speed>
  COMMAND ${with_path} ${CMAKE_CURRENT_SOURCE_DIR}/strength
  COMMAND ${with_path} ${CMAKE_CURRENT_SOURCE_DIR}/reach
  COMMAND ${with_path} ${CMAKE_CURRENT_SOURCE_DIR}/favourites
  COMMAND ${with_path} ${CMAKE_CURRENT_SOURCE_DIR}/suspects
  USES_TERMINAL VERBATIM)
