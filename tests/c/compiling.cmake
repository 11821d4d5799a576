# How the tests are compiled, on every platform.
set(CMAKE_C_STANDARD 99)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_CXX_EXTENSIONS OFF)
# Otherwise the headers count as the system's, and their warnings are hidden.
set(CMAKE_NO_SYSTEM_FROM_IMPORTED ON)
add_compile_options(-Wall -Wextra -Werror -pedantic -g1)
add_compile_definitions("TESTS_DIR=\"${tests_dir}\"")
find_package(Threads REQUIRED)
