# Builds for 64-bit ARM Linux with Debian's cross-compiler. CTest runs the programs under QEMU.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)

set(CMAKE_C_COMPILER aarch64-linux-gnu-gcc)
set(CMAKE_CXX_COMPILER aarch64-linux-gnu-g++)
set(CMAKE_CROSSCOMPILING_EMULATOR qemu-aarch64 -L /usr/aarch64-linux-gnu)

set(DOMINO_CARGO_TARGET aarch64-unknown-linux-gnu CACHE STRING "Rust's target triple")
