#!/bin/sh
# Compiles and links the extensions for Windows and macOS with Zig's clang. Nothing is run.
# Usage: cross-compile.sh WINDOWS_PYTHON MACOS_PYTHON, each the folder of a CPython 3.11 for that system.
# Needs `pip install Cython ziglang`.
set -eu
windows=$1 macos=$2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

flags() {  # the ones that setup.py gives clang
    python -c "
import ast
table = next(node.value for node in ast.parse(open('setup.py').read()).body if ast.unparse(node).startswith('FLAGS'))
flags = ast.literal_eval(table)['unix']
print(*flags['all'], *flags.get('$1', []))"
}

for source in $(git ls-files "cpla/*.pyx"); do
    name=$(basename "$source" .pyx)
    cython -3 -X boundscheck=False,initializedcheck=False,wraparound=False,cdivision=True,auto_pickle=False \
        "$source" -o "$scratch/$name.c"
    compile="python -m ziglang cc -shared -DPy_LIMITED_API=0x030B0000 $(flags "$name") -I. -I$(dirname "$source")
        $scratch/$name.c -o $scratch/out"
    for_macos="-I$macos/include/python3.11 -undefined dynamic_lookup"
    $compile -target x86_64-windows-gnu -DCPLA_X86_BUILDS -DMS_WIN64 "-I$windows/include" "$windows/libs/python3.lib"
    # shellcheck disable=SC2086
    $compile -target x86_64-macos -DCPLA_X86_BUILDS $for_macos
    # shellcheck disable=SC2086
    case $name in avx2 | avx512) ;; *) $compile -target aarch64-macos $for_macos ;; esac
    echo "$source: linked for Windows and macOS"
done
