#!/bin/sh
# Builds the sdist, and from it a repaired manylinux wheel, into dist/, and audits both.
set -eu
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

python -m build --quiet --outdir "$scratch"
rm -rf dist
auditwheel repair --strip --plat "manylinux_2_17_$(uname -m)" --wheel-dir dist "$scratch"/*.whl
cp "$scratch"/*.tar.gz dist
abi3audit --strict --summary dist/*.whl
twine check --strict dist/*
