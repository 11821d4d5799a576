# The C tests for another system, or for a library with parts left out: without the sanitizers and
# Valgrind. scripts/c-on-platform runs them.
cmake_minimum_required(VERSION 3.21)
project(domino_platform_tests LANGUAGES C)
enable_testing()

option(WITH_CPP "Run some tests of the C++ wrapper too" OFF)
set(CJSON_PARENT "" CACHE PATH "The folder that holds cjson/cJSON.c")

cmake_path(GET PROJECT_SOURCE_DIR PARENT_PATH c_tests)
cmake_path(GET c_tests PARENT_PATH tests_dir)
cmake_path(GET tests_dir PARENT_PATH root)
add_subdirectory("${root}" domino)

add_library(cjson STATIC "${CJSON_PARENT}/cjson/cJSON.c")
target_include_directories(cjson SYSTEM PUBLIC "${CJSON_PARENT}")
target_compile_definitions(cjson PUBLIC CJSON_HIDE_SYMBOLS)

include("${c_tests}/compiling.cmake")
if(MINGW)
  # So that a test needs no DLL of the compiler's.
  add_link_options(-static)
  add_library(bcryptprimitives MODULE process_prng.c)
  set_target_properties(bcryptprimitives PROPERTIES PREFIX "")
endif()

function(add_plain_test name library)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE ${library} Threads::Threads cjson m)
  add_test(NAME ${name} COMMAND ${name})
endfunction()

file(GLOB sources CONFIGURE_DEPENDS "${c_tests}/test_*.c")
# The tests that need each part.
set(ANALYSIS_tests "advice|beliefs|house_rules|positions|recursion|search")
set(FILES_tests "beliefs|house_rules|online|positions|records|regional|rules_files|scorer")
set(SCORERS_tests "house_rules|recursion|rules_files|scorer")
set(PUZZLES_tests "squares|chains|recursion")
set(LEARNING_tests "learning")
set(SIMULATION_tests "simulation|recursion")
set(TRICKS_tests "tricks_.*")
foreach(part ANALYSIS FILES SCORERS PUZZLES LEARNING SIMULATION TRICKS)
  if(NOT DOMINO_${part})
    list(FILTER sources EXCLUDE REGEX "/test_(${${part}_tests})\\.c$")
  endif()
endforeach()
foreach(source IN LISTS sources)
  cmake_path(GET source STEM name)
  add_plain_test(${name} domino::shared "${source}")
endforeach()
add_plain_test(test_conformance_static domino::static "${c_tests}/test_conformance.c")

# Those that hide the parts that are left out.
get_target_property(macros domino::shared INTERFACE_COMPILE_DEFINITIONS)
list(FILTER macros EXCLUDE REGEX NOTFOUND)
list(TRANSFORM macros PREPEND -D)

if(WITH_CPP)
  enable_language(CXX)
  add_plain_test(test_game_cpp domino::shared "${c_tests}/test_game.cpp" second_file.cpp)
  if(NOT macros)
    add_plain_test(test_callbacks_cpp domino::static "${c_tests}/test_callbacks.cpp")
    add_plain_test(test_simulation_cpp domino::shared "${c_tests}/test_simulation.cpp")
  endif()
endif()

add_test(NAME check_exports
         COMMAND bash "${PROJECT_SOURCE_DIR}/exports.sh" "$<TARGET_FILE:domino::shared>"
                 "${CMAKE_OBJDUMP}" "${CMAKE_C_COMPILER}" "${root}/include/domino.h" ${macros})

get_property(every_test DIRECTORY PROPERTY TESTS)
set_tests_properties(${every_test} PROPERTIES TIMEOUT 600)
