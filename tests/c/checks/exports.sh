# The shared library has a SONAME, and exports exactly what the header declares.
set -euo pipefail

major=$(grep -oP '#define DOMINO_VERSION_MAJOR \K\d+' include/domino.h)
library=$DOMINO_BUILD_DIR/lib/libdomino.so.$major
readelf --dynamic "$library" | grep -F "soname: [libdomino.so.$major]"
diff <(grep -v '^ *\(/\?\*\|#\)' include/domino.h | grep -oP '\bdomino_\w+(?=\()' | sort) \
    <(nm --dynamic --defined-only --format=just-symbols "$library" | sort)
