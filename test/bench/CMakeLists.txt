set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

add_executable(empty empty.c)
add_executable(backtracking backtracking.c)
add_executable(speed speed.c measure.c)
target_link_libraries(backtracking PRIVATE oracles)
target_link_libraries(speed PRIVATE oracles)
target_compile_definitions(speed PRIVATE BUILD_FOLDER="${PROJECT_BINARY_DIR}")
add_dependencies(speed empty backtracking dungeon chocolate cleaning_robot interactor gallery)

set(with_path ${CMAKE_COMMAND} -E env
    "PATH=${PROJECT_BINARY_DIR}:${PROJECT_BINARY_DIR}/test/gallery:$ENV{PATH}")
add_custom_target(benchmark
  COMMAND ${with_path} $<TARGET_FILE:speed>
  COMMAND ${with_path} ${CMAKE_CURRENT_SOURCE_DIR}/strength
  COMMAND ${with_path} ${CMAKE_CURRENT_SOURCE_DIR}/reach
  USES_TERMINAL VERBATIM)
