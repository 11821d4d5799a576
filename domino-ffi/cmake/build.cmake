# Runs Cargo, and copies what it makes into lib/ under the names that a system expects.

set(cargo_arguments rustc --lib --package domino-ffi ${feature_flags} --profile ${DOMINO_CARGO_PROFILE}
                    --target ${triple} --target-dir "${DOMINO_CARGO_TARGET_DIR}" -- ${linker_flags})
string(REGEX REPLACE "^dev$" debug profile_dir ${DOMINO_CARGO_PROFILE})
set(made "${DOMINO_CARGO_TARGET_DIR}/${triple}/${profile_dir}")
set(static_dir "${PROJECT_BINARY_DIR}/lib")
set(shared_dir "${static_dir}")

set(archives ${static_file} ${import_file})
list(TRANSFORM archives PREPEND "${made}/" OUTPUT_VARIABLE made_archives)
list(TRANSFORM archives PREPEND "${static_dir}/")
file(MAKE_DIRECTORY "${static_dir}")
add_custom_target(domino_cargo ALL
  COMMAND "${CMAKE_COMMAND}" -E env "DOMINO_SONAME=${shared_file}" "${DOMINO_CARGO}" ${cargo_arguments}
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
