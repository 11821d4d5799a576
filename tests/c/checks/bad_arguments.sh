# Every function that takes an argument is called with a bad one. names.cmake does the name functions.
set -euo pipefail

declared=$(grep -v '^ *\(/\?\*\|#\)' include/domino.h | grep -oP '\bdomino_\w+(?=\((?!void\)))' |
    grep -v '_name$' | sort -u)
tested=$(cat tests/c/test_*.c | tr -d ' \n' |
    grep -oP '(REFUSES\(\w+,|TOLERATES\()\Kdomino_\w+' | sort -u)
missing=$(comm -23 <(echo "$declared") <(echo "$tested"))
if [[ -n $missing ]]; then
    echo "No REFUSES or TOLERATES in tests/c/test_*.c calls:" $missing
    exit 1
fi
