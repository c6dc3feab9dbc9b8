add_library(interactor_core STATIC
  game/advice.c game/adversary.c game/board.c game/circuit.c game/game.c game/habit.c
  game/rng.c game/route.c game/solver.c
  referee/child.c referee/file.c referee/match.c referee/probe.c referee/process.c
  referee/protocol.c referee/reader.c referee/record.c referee/stopwatch.c referee/stream.c
  referee/text.c referee/transcript.c
  cli/colour.c cli/draw.c cli/host.c cli/options.c cli/play.c cli/quote.c cli/replay.c cli/report.c
  cli/sweep.c cli/tally.c)
target_include_directories(interactor_core PUBLIC .)
target_link_libraries(interactor_core PUBLIC posix)

add_executable(interactor cli/main.c)
target_compile_definitions(interactor PRIVATE VERSION="${PROJECT_VERSION}")
target_link_libraries(interactor PRIVATE interactor_core)

install(TARGETS interactor)
install(FILES README.md DESTINATION ${CMAKE_INSTALL_DOCDIR}/interactor)
