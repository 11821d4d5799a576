# A shared library exports exactly what the header declares under the macros that CMake gives it.
#
#   exports.sh LIBRARY OBJDUMP COMPILER HEADER [-DMACRO]...
set -euo pipefail

declared=$("$3" -E -P "${@:4}" | grep -oP '\bdomino_\w+(?=\()' | sort)
if [[ $1 == *.dll ]]; then
    exported=$("$2" --private-headers "$1" | sed -n '/Ordinal\/Name Pointer/,/^$/s/^\t\[.* //p')
else
    exported=$("$2" --dynamic-syms "$1" | awk '$2 ~ /^[gw]$/ && !/\*UND\*/ { print $NF }')
fi
[[ $declared == *domino_game_play* ]]
diff <(echo "$declared") <(sort <<<"$exported")
