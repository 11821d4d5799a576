# The headers stay clean under the stricter settings and newer standards that hosts use.
set -euo pipefail

strict=(-fsyntax-only -Wall -Wextra -Werror -pedantic -Wshadow -Wconversion -Wsign-conversion -Wundef)
cc "${strict[@]}" -std=c99 -Wstrict-prototypes -x c include/domino.h
c++ "${strict[@]}" -std=c++17 -Wold-style-cast -fno-exceptions -fno-rtti -x c++ include/domino.hpp
c++ "${strict[@]}" -std=c++17 -DDOMINO_NO_{SCORERS,PUZZLES,LEARNING,SIMULATION} -x c++ include/domino.hpp
c++ "${strict[@]}" -std=c++20 -x c++ include/domino.hpp
