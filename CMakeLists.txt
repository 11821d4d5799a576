# Builds the C library with Cargo, and gives the targets domino::domino, domino::static and
# domino::shared. See docs/c.md.
cmake_minimum_required(VERSION 3.21)

file(STRINGS Cargo.toml domino_version REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" domino_version "${domino_version}")
project(domino VERSION ${domino_version} LANGUAGES C DESCRIPTION "A dominoes engine")

option(DOMINO_SHARED "Make domino::domino the shared library" ${BUILD_SHARED_LIBS})
option(DOMINO_INSTALL "Install the libraries, headers and package files" ${PROJECT_IS_TOP_LEVEL})
option(DOMINO_ANALYSIS "Include the solver, reviews, beliefs and advice" ON)
option(DOMINO_FILES "Include saved games, rules files, positions and play over a network" ON)
option(DOMINO_SCORERS "Include scorers of the host's own" ON)
option(DOMINO_PUZZLES "Include magic squares and chains" ON)
option(DOMINO_LEARNING "Include the encoder and batches of games" ON)
option(DOMINO_SIMULATION "Include simulation and the lab" ON)
option(DOMINO_THREADS "Let the library start threads" ON)
option(DOMINO_TRICKS "Include the trick games: Texas 42, Moon, Tien Gow and Pai Gow" ON)
set(DOMINO_CARGO_PROFILE release CACHE STRING "Cargo's profile: release, small or dev")
set(DOMINO_CARGO_TARGET "" CACHE STRING "Rust's target triple, when cross-compiling")
set(DOMINO_CARGO_TARGET_DIR "${PROJECT_BINARY_DIR}/cargo" CACHE PATH "Where Cargo builds")

include(domino-ffi/cmake/platform.cmake)
include(domino-ffi/cmake/parts.cmake)
include(domino-ffi/cmake/build.cmake)
if(DOMINO_INSTALL)
  include(domino-ffi/cmake/install.cmake)
endif()
