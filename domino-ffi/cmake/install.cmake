# Installs both libraries, the headers, the CMake package and the pkg-config file. The package files
# hold only relative paths, so a prefix can be moved.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_destination "${CMAKE_INSTALL_LIBDIR}/cmake/domino")
set(shared_destination "${CMAKE_INSTALL_LIBDIR}")
if(import_file)
  set(shared_destination "${CMAKE_INSTALL_BINDIR}")
elseif(NOT shared_file STREQUAL link_name)
  file(CREATE_LINK ${shared_file} "${shared_dir}/${link_name}" SYMBOLIC)
  install(FILES "${shared_dir}/${link_name}" DESTINATION "${shared_destination}")
endif()
install(DIRECTORY "${include_dir}/" DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(FILES ${archives} DESTINATION "${CMAKE_INSTALL_LIBDIR}")
install(PROGRAMS "${shared_dir}/${shared_file}" DESTINATION "${shared_destination}")

configure_package_config_file("${CMAKE_CURRENT_LIST_DIR}/domino-config.cmake.in" domino-config.cmake
  INSTALL_DESTINATION "${package_destination}"
  PATH_VARS CMAKE_INSTALL_INCLUDEDIR CMAKE_INSTALL_LIBDIR shared_destination
  NO_SET_AND_CHECK_MACRO NO_CHECK_REQUIRED_COMPONENTS_MACRO)
write_basic_package_version_file(domino-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES "${PROJECT_BINARY_DIR}/domino-config.cmake"
              "${PROJECT_BINARY_DIR}/domino-config-version.cmake"
              "${CMAKE_CURRENT_LIST_DIR}/targets.cmake"
        DESTINATION "${package_destination}")

cmake_path(RELATIVE_PATH CMAKE_INSTALL_PREFIX BASE_DIRECTORY "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig"
           OUTPUT_VARIABLE pc_to_prefix)
cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_INCLUDEDIR BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}"
           OUTPUT_VARIABLE prefix_to_include)
list(JOIN system_libraries " -l" pc_system_libraries)
list(TRANSFORM left_out PREPEND -D OUTPUT_VARIABLE pc_macros)
list(JOIN pc_macros " " pc_macros)
configure_file("${CMAKE_CURRENT_LIST_DIR}/domino.pc.in" domino.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/domino.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
