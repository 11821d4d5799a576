# What CMake would build for other systems. It only configures, so it needs none of their tools.
set -euo pipefail

major=$(grep -oP '#define DOMINO_VERSION_MAJOR \K\d+' include/domino.h)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
unset CARGO_BUILD_TARGET

configure() {
    cmake -S . -B "$work" -G "Unix Makefiles" -DCMAKE_SYSTEM_NAME=Linux -DDOMINO_CARGO_TARGET="$1" \
        "${@:2}" 2>&1
}

# refuses TRIPLE WORDS [CMAKE_ARGUMENT]
refuses() {
    local said
    if said=$(configure "$1" "${@:3}"); then return 1; fi
    tr -s ' \n' ' ' <<<"$said" | grep -F "$2"
}

# makes TRIPLE STATIC SHARED LIBRARIES
makes() {
    configure "$1"
    grep -F "set(static_file \"$2\")" "$work/domino-config.cmake"
    grep -F "set(shared_file \"$3\")" "$work/domino-config.cmake"
    grep -F "set(system_libraries \"$4\")" "$work/domino-config.cmake"
    runs "DOMINO_SONAME=$3 .* --target $1 "
}

runs() { grep -e "$1" "$work/CMakeFiles/domino_cargo.dir/build.make"; }

refuses "" "is being cross-compiled, so set DOMINO_CARGO_TARGET"
refuses no-such-triple "a triple that it knows"
refuses armv7-linux-androideabi "is for 64 bits and armv7-linux-androideabi is not"

windows="kernel32;ntdll;userenv;ws2_32;dbghelp"
makes aarch64-linux-android libdomino.a libdomino.so "dl;log;m"
makes aarch64-apple-darwin libdomino.a "libdomino.$major.dylib" m
makes x86_64-pc-windows-msvc domino.lib domino.dll "$windows"
makes x86_64-pc-windows-gnu libdomino.a domino.dll "$windows"
makes aarch64-unknown-linux-gnu libdomino.a "libdomino.so.$major" "pthread;dl;m"
runs "-Clinker=$(grep -oP '^CMAKE_C_COMPILER:\w+=\K.*' "$work/CMakeCache.txt")"

CARGO_BUILD_TARGET=riscv64gc-unknown-linux-gnu configure ""
runs "--target riscv64gc-unknown-linux-gnu "

# The parts that are left out reach Cargo, and the packages that are installed.
configure aarch64-linux-android -DDOMINO_{PUZZLES,THREADS}=OFF
runs "--no-default-features --features=analysis,files,scorers,learning,simulation,tricks "
grep -F 'set(left_out "DOMINO_NO_PUZZLES;DOMINO_NO_THREADS")' "$work/domino-config.cmake"
grep -e "^Cflags: .* -DDOMINO_NO_PUZZLES -DDOMINO_NO_THREADS$" "$work/domino.pc"
refuses aarch64-linux-android "DOMINO_SIMULATION needs DOMINO_FILES" -DDOMINO_FILES=OFF
