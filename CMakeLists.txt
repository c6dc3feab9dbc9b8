cmake_minimum_required(VERSION 3.16)
project(judge-trio VERSION 1.7.5 LANGUAGES C
        DESCRIPTION "Three contest solutions, and judges for anyone's own")

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
include(GNUInstallDirs)
include(Compiler)
include(Solution)

# The programs land directly in the build folder, so their objects have to live elsewhere. The
# $<1:...> keeps a multi-config generator from adding a folder for each configuration.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}>)
foreach(program dungeon chocolate cleaning_robot interactor)
  add_subdirectory(${program} obj/${program})
endforeach()

option(BUILD_TESTING "Build the tests" ON)
if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(test)
endif()
include(Packaging)
