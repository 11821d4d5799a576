# Builds the C library with Cargo, and gives the targets domino::domino, domino::static and
# domino::shared. See docs/c.md.
cmake_minimum_required(VERSION 3.21)

file(STRINGS Cargo.toml domino_version REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" domino_version "${domino_version}")
project(domino VERSION ${domino_version} LANGUAGES C DESCRIPTION "A dominoes engine")

option(DOMINO_SHARED "Make domino::domino the shared library" ${BUILD_SHARED_LIBS})
option(DOMINO_INSTALL "Install the libraries, headers and package files" ${PROJECT_IS_TOP_LEVEL})
option(DOMINO_TRICKS "Include the trick games: Texas 42, Moon, Tien Gow and Pai Gow" ON)
set(DOMINO_CARGO_PROFILE release CACHE STRING "Cargo's profile: release or dev")
set(DOMINO_CARGO_TARGET "" CACHE STRING "Rust's target triple, when cross-compiling")
set(DOMINO_CARGO_TARGET_DIR "${PROJECT_BINARY_DIR}/cargo" CACHE PATH "Where Cargo builds")

include(domino-ffi/cmake/platform.cmake)
include(domino-ffi/cmake/build.cmake)
if(DOMINO_INSTALL)
  include(domino-ffi/cmake/install.cmake)
endif()
