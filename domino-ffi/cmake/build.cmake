# Runs Cargo, and copies what it makes into lib/ under the names that a system expects.

find_program(DOMINO_CARGO cargo HINTS "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin")
if(NOT DOMINO_CARGO)
  message(FATAL_ERROR "domino is built with Cargo, which was not found: install Rust, "
                      "or set DOMINO_CARGO to its path")
endif()

# The system libraries are those that Rust's standard library needs.
set(static_file libdomino.a)
set(import_file "")
if(MSVC)
  set(static_file domino.lib)
  set(import_file domino.dll.lib)
elseif(WIN32)
  set(import_file libdomino.dll.a)
endif()
if(WIN32)
  set(link_name domino.dll)
  set(shared_file domino.dll)
  set(system_libraries kernel32 ntdll userenv ws2_32 dbghelp)
elseif(APPLE)
  set(link_name libdomino.dylib)
  set(shared_file libdomino.${PROJECT_VERSION_MAJOR}.dylib)
  set(system_libraries m)
else()
  set(link_name libdomino.so)
  set(shared_file libdomino.so.${PROJECT_VERSION_MAJOR})
  set(system_libraries pthread dl m)
endif()

set(cargo_arguments build --package domino-ffi --profile ${DOMINO_CARGO_PROFILE}
                    --target-dir "${DOMINO_CARGO_TARGET_DIR}")
if(DOMINO_CARGO_TARGET)
  list(APPEND cargo_arguments --target ${DOMINO_CARGO_TARGET})
endif()
string(REGEX REPLACE "^dev$" debug profile_dir ${DOMINO_CARGO_PROFILE})
set(made "${DOMINO_CARGO_TARGET_DIR}/${DOMINO_CARGO_TARGET}/${profile_dir}")
set(static_dir "${PROJECT_BINARY_DIR}/lib")
set(shared_dir "${static_dir}")

set(archives ${static_file} ${import_file})
list(TRANSFORM archives PREPEND "${made}/" OUTPUT_VARIABLE made_archives)
list(TRANSFORM archives PREPEND "${static_dir}/")
file(MAKE_DIRECTORY "${static_dir}")
add_custom_target(domino_cargo ALL
  COMMAND "${DOMINO_CARGO}" ${cargo_arguments}
  COMMAND "${CMAKE_COMMAND}" -E copy_if_different ${made_archives} "${static_dir}"
  COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${made}/${link_name}" "${shared_dir}/${shared_file}"
  BYPRODUCTS ${archives} "${shared_dir}/${shared_file}"
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  COMMENT "Building domino with Cargo"
  USES_TERMINAL VERBATIM)

set(include_dir "${PROJECT_SOURCE_DIR}/include")
set(scope GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/targets.cmake")
add_dependencies(domino::static domino_cargo)
add_dependencies(domino::shared domino_cargo)
