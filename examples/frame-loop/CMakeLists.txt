# Install the library, then: cmake -B build -DCMAKE_PREFIX_PATH=<prefix> && cmake --build build
cmake_minimum_required(VERSION 3.21)
project(frame_loop LANGUAGES CXX)

find_package(domino REQUIRED)
add_executable(frame_loop main.cpp)
target_compile_features(frame_loop PRIVATE cxx_std_17)
target_link_libraries(frame_loop PRIVATE domino::domino)
