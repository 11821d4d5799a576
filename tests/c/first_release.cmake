# The programs in first-release/ are built with that release's header, and run on today's library.
# Nothing there may be edited to make them pass.
set(first_release "${PROJECT_SOURCE_DIR}/first-release")
file(GLOB programs CONFIGURE_DEPENDS "${first_release}/*.c")
foreach(program IN LISTS programs)
  cmake_path(GET program STEM stem)
  add_sanitized_test(first_release_${stem} "${program}")
  target_include_directories(first_release_${stem} BEFORE PRIVATE "${first_release}")
endforeach()
