# A user's project, which checks/consumers.sh builds outside the checkout in each WAY.
cmake_minimum_required(VERSION 3.21)
project(consumer LANGUAGES C CXX)

if(WAY STREQUAL add_subdirectory)
  add_subdirectory("${CHECKOUT}" domino)
elseif(WAY STREQUAL FetchContent)
  include(FetchContent)
  FetchContent_Declare(domino SOURCE_DIR "${CHECKOUT}")
  FetchContent_MakeAvailable(domino)
else()
  find_package(domino ${VERSION} REQUIRED)
endif()

add_executable(from_c main.c)
add_executable(from_cpp main.cpp)
target_compile_features(from_cpp PRIVATE cxx_std_17)
target_link_libraries(from_c PRIVATE domino::domino)
target_link_libraries(from_cpp PRIVATE domino::domino)
