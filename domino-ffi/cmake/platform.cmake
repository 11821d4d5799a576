# Finds Cargo and chooses Rust's target, from which the file names and system libraries follow.

find_program(DOMINO_CARGO cargo HINTS "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin"
             NO_CMAKE_FIND_ROOT_PATH)
if(NOT DOMINO_CARGO)
  message(FATAL_ERROR "domino is built with Cargo, which was not found: install Rust, "
                      "or set DOMINO_CARGO to its path")
endif()
cmake_path(GET DOMINO_CARGO PARENT_PATH cargo_dir)
find_program(DOMINO_RUSTC NAMES $ENV{RUSTC} rustc HINTS "${cargo_dir}" NO_CMAKE_FIND_ROOT_PATH REQUIRED)
mark_as_advanced(DOMINO_RUSTC)

function(domino_ask_rustc answer)
  execute_process(COMMAND "${DOMINO_RUSTC}" ${ARGN} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
                  TIMEOUT 300 RESULT_VARIABLE failed OUTPUT_VARIABLE output ERROR_VARIABLE error)
  if(failed)
    message(FATAL_ERROR "domino needs a working rustc, and in DOMINO_CARGO_TARGET a triple that it "
                        "knows. It said: ${error}")
  endif()
  set(${answer} "${output}" PARENT_SCOPE)
endfunction()

domino_ask_rustc(rustc_version -vV)
string(REGEX MATCH "host: ([^\r\n]+)" host_line "${rustc_version}")
set(host_triple ${CMAKE_MATCH_1})

# A native C compiler can link only the host's library, whatever CARGO_BUILD_TARGET says.
if(DOMINO_CARGO_TARGET)
  set(triple ${DOMINO_CARGO_TARGET})
elseif(NOT CMAKE_CROSSCOMPILING)
  set(triple ${host_triple})
elseif(NOT "$ENV{CARGO_BUILD_TARGET}" STREQUAL "")
  set(triple $ENV{CARGO_BUILD_TARGET})
else()
  message(FATAL_ERROR "domino is being cross-compiled, so set DOMINO_CARGO_TARGET to the triple "
                      "from `rustc --print target-list` that is for ${CMAKE_SYSTEM_NAME}")
endif()

domino_ask_rustc(target_cfg --print cfg --target ${triple})
foreach(key os env vendor pointer_width)
  string(REGEX MATCH "target_${key}=\"([^\"]*)\"" cfg_line "${target_cfg}")
  set(target_${key} "${CMAKE_MATCH_1}")
endforeach()
if(CMAKE_SIZEOF_VOID_P)
  math(EXPR pointer_width "${CMAKE_SIZEOF_VOID_P} * 8")
  if(NOT pointer_width EQUAL target_pointer_width)
    message(FATAL_ERROR "The C compiler is for ${pointer_width} bits and ${triple} is not: "
                        "set DOMINO_CARGO_TARGET to the triple that matches it")
  endif()
endif()

# Rust's own choice of linker is the host's. MSVC's is found by Rust, and a user's choice stands.
set(linker_flags "")
string(MAKE_C_IDENTIFIER "CARGO_TARGET_${triple}_LINKER" linker_variable)
string(TOUPPER ${linker_variable} linker_variable)
if((CMAKE_CROSSCOMPILING OR NOT triple STREQUAL host_triple)
   AND NOT target_env STREQUAL "msvc" AND NOT DEFINED ENV{${linker_variable}})
  list(APPEND linker_flags "-Clinker=${CMAKE_C_COMPILER}")
  if(CMAKE_C_COMPILER_TARGET AND CMAKE_C_COMPILER_ID MATCHES "Clang")
    list(APPEND linker_flags "-Clink-arg=--target=${CMAKE_C_COMPILER_TARGET}")
  endif()
  if(CMAKE_SYSROOT)
    list(APPEND linker_flags "-Clink-arg=--sysroot=${CMAKE_SYSROOT}")
  endif()
endif()

# The system libraries are those that Rust's standard library needs.
set(static_file libdomino.a)
set(import_file "")
if(target_os STREQUAL "windows")
  set(link_name domino.dll)
  set(shared_file domino.dll)
  set(import_file libdomino.dll.a)
  set(system_libraries kernel32 ntdll userenv ws2_32 dbghelp)
  if(target_env STREQUAL "msvc")
    set(static_file domino.lib)
    set(import_file domino.dll.lib)
  endif()
elseif(target_vendor STREQUAL "apple")
  set(link_name libdomino.dylib)
  set(shared_file libdomino.${PROJECT_VERSION_MAJOR}.dylib)
  set(system_libraries m)
elseif(target_os STREQUAL "android")
  # An app can hold only files that end in .so, and threads are part of the C library.
  set(link_name libdomino.so)
  set(shared_file libdomino.so)
  set(system_libraries dl log m)
else()
  set(link_name libdomino.so)
  set(shared_file libdomino.so.${PROJECT_VERSION_MAJOR})
  set(system_libraries pthread dl m)
endif()
