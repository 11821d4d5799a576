# The three targets, the same in a build tree and once installed.

add_library(domino::static STATIC IMPORTED ${scope})
set_target_properties(domino::static PROPERTIES
  IMPORTED_LOCATION "${static_dir}/${static_file}"
  INTERFACE_COMPILE_DEFINITIONS "${left_out}"
  INTERFACE_INCLUDE_DIRECTORIES "${include_dir}"
  INTERFACE_LINK_LIBRARIES "${system_libraries}")

add_library(domino::shared SHARED IMPORTED ${scope})
set_target_properties(domino::shared PROPERTIES
  IMPORTED_LOCATION "${shared_dir}/${shared_file}"
  IMPORTED_SONAME "${shared_file}"
  INTERFACE_COMPILE_DEFINITIONS "${left_out}"
  INTERFACE_INCLUDE_DIRECTORIES "${include_dir}")
if(import_file)
  set_property(TARGET domino::shared PROPERTY IMPORTED_IMPLIB "${static_dir}/${import_file}")
elseif(shared_file MATCHES "\\.dylib$")
  set_property(TARGET domino::shared PROPERTY IMPORTED_SONAME "@rpath/${shared_file}")
endif()

add_library(domino::domino INTERFACE IMPORTED ${scope})
if(DOMINO_SHARED)
  target_link_libraries(domino::domino INTERFACE domino::shared)
else()
  target_link_libraries(domino::domino INTERFACE domino::static)
endif()
