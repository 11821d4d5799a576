# The C and C++ tests, which scripts/test-c runs. Each test_*.c and test_*.cpp here is one, and so
# is each script in checks/, each program in first-release/, and each C or C++ block in README.md
# and docs/.
cmake_minimum_required(VERSION 3.21)
project(domino_tests LANGUAGES C CXX)
enable_testing()

cmake_path(GET PROJECT_SOURCE_DIR PARENT_PATH tests_dir)
cmake_path(GET tests_dir PARENT_PATH root)
add_subdirectory("${root}" domino)

include(compiling.cmake)
find_program(VALGRIND valgrind REQUIRED)

function(add_program name source)
  add_executable(${name} "${source}")
  target_include_directories(${name} PRIVATE "${PROJECT_SOURCE_DIR}")
  target_link_libraries(${name} PRIVATE domino::shared Threads::Threads cjson m)
  if(name MATCHES "no_exceptions")
    target_compile_options(${name} PRIVATE -fno-exceptions -fno-rtti)
  endif()
endfunction()

function(add_sanitized_test name source)
  add_program(${name} "${source}")
  set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
  target_compile_options(${name} PRIVATE ${sanitizers})
  target_link_options(${name} PRIVATE ${sanitizers})
  add_test(NAME ${name} COMMAND ${name})
endfunction()

# The sanitizers watch the tests' own code and the heap. Valgrind watches inside the library too.
function(add_valgrind_test name source)
  add_program(${name} "${source}")
  add_test(NAME ${name} COMMAND "${VALGRIND}" --quiet --error-exitcode=1 --leak-check=full
           --show-leak-kinds=definite,indirect --errors-for-leak-kinds=definite,indirect
           $<TARGET_FILE:${name}>)
endfunction()

file(GLOB sources CONFIGURE_DEPENDS test_*.c test_*.cpp)
foreach(source IN LISTS sources)
  cmake_path(GET source FILENAME name)
  string(REPLACE "." "_" name ${name})
  add_sanitized_test(${name} "${source}")
  if(source MATCHES "\\.c$")
    add_valgrind_test(${name}_valgrind "${source}")
  endif()
endforeach()

include(names.cmake)
include(manual.cmake)
include(first_release.cmake)

get_directory_property(triple DIRECTORY "${root}" DEFINITION triple)
file(GLOB checks CONFIGURE_DEPENDS checks/*.sh)
foreach(check IN LISTS checks)
  cmake_path(GET check STEM name)
  add_test(NAME check_${name} COMMAND bash "${check}" WORKING_DIRECTORY "${root}")
  set_property(TEST check_${name} PROPERTY ENVIRONMENT
    "DOMINO_BUILD_DIR=${domino_BINARY_DIR}"
    "DOMINO_TRIPLE=${triple}"
    "DOMINO_CARGO_PROFILE=${DOMINO_CARGO_PROFILE}"
    "DOMINO_CARGO_TARGET_DIR=${DOMINO_CARGO_TARGET_DIR}")
  add_custom_target(check_${name} DEPENDS domino_cargo)
endforeach()

get_property(every_test DIRECTORY PROPERTY TESTS)
set_tests_properties(${every_test} PROPERTIES TIMEOUT 600)
