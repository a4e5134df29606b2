#!/bin/sh
# Runs the tests against the wheel in dist/, on the newest supported Python and the newest release of each dependency.
# Older Pythons are held to older NumPy and SciPy, so only this run meets their latest deprecations.
set -eu
version=3.14
root=$(pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

python=python$version
if ! "$python" -c "" 2>/dev/null; then
    command -v micromamba >/dev/null || { echo "This needs $python, or micromamba to fetch it." >&2; exit 1; }
    micromamba create --quiet --yes --prefix "$scratch/python" --channel conda-forge "python=$version" python-gil
    python=$scratch/python/bin/python
fi
"$python" -m venv env
env/bin/pip install --quiet "$(ls "$root"/dist/*.whl)[gui,plot,sklearn]" --group "$root/pyproject.toml:test"
env/bin/pytest -q -p no:cacheprovider "$root/tests"
