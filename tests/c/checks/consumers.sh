# A project outside the checkout builds and runs in each documented way, static and shared.
set -euo pipefail

checkout=$PWD
version=$(grep -oPm1 '^version = "\K[^"]+' Cargo.toml)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp -r tests/c/consumer "$work"
cd "$work"

# Every build shares the tests' Cargo directory, so that Rust is compiled once.
cargo=(-DDOMINO_CARGO_PROFILE="$DOMINO_CARGO_PROFILE" -DDOMINO_CARGO_TARGET_DIR="$DOMINO_CARGO_TARGET_DIR")

# run PROGRAM SHARED: it works, and needs the shared library only if SHARED is ON.
run() {
    [[ $("$1") == "$version 7" ]]
    local needs=OFF
    [[ $(readelf --dynamic "$1") == *libdomino.so* ]] && needs=ON
    [[ $needs == "$2" ]]
}

# A target meant for the user's other Rust projects must not reach this one.
CARGO_BUILD_TARGET=wasm32-unknown-unknown cmake -S "$checkout" -B library "${cargo[@]}"
CARGO_BUILD_TARGET=wasm32-unknown-unknown cmake --build library
cmake --install library --prefix first-prefix
rm -r library
mv first-prefix prefix

for way in add_subdirectory FetchContent find_package; do
    # The way of linking is the same for both languages, so C++ is built once.
    programs=(from_c)
    [[ $way == find_package ]] && programs+=(from_cpp)
    for shared in OFF ON; do
        cmake -S consumer -B $way --no-warn-unused-cli "${cargo[@]}" -DWAY=$way -DCHECKOUT="$checkout" \
            -DCMAKE_PREFIX_PATH="$work/prefix" -DVERSION="${version%.*}" -DDOMINO_SHARED=$shared
        cmake --build $way --target "${programs[@]}"
        for program in "${programs[@]}"; do run "$way/$program" $shared; done
    done
done

PKG_CONFIG_PATH=$(dirname "$(find "$work/prefix" -name domino.pc)")
export PKG_CONFIG_PATH
[[ $(pkg-config --modversion domino) == "$version" ]]
cc consumer/main.c $(pkg-config --cflags --libs domino) \
    -Wl,-rpath,"$(pkg-config --variable=libdir domino)" -o shared
run ./shared ON
cc consumer/main.c -static $(pkg-config --static --cflags --libs domino) -o static
run ./static OFF

# Cargo's own shared library loads from where it is made. It is built last, as its SONAME differs.
cargo build --quiet --manifest-path "$checkout/domino-ffi/Cargo.toml" --profile "$DOMINO_CARGO_PROFILE" \
    --target "$DOMINO_TRIPLE" --target-dir "$DOMINO_CARGO_TARGET_DIR"
made=$DOMINO_CARGO_TARGET_DIR/$DOMINO_TRIPLE/${DOMINO_CARGO_PROFILE/#dev/debug}
mkdir plain
cp "$made/libdomino.so" plain
cc consumer/main.c -I"$checkout/include" plain/libdomino.so -Wl,-rpath,"$work/plain" -o from_cargo
run ./from_cargo ON

cp -r "$checkout/examples/frame-loop" .
cmake -S frame-loop -B frames -DCMAKE_PREFIX_PATH="$work/prefix"
cmake --build frames
frames/frame_loop >frames.txt
grep -q "saved and resumed" frames.txt
grep -q "wins the match" frames.txt
[[ $(grep -c " lands at " frames.txt) == "$(grep -c " plays " frames.txt)" ]]
