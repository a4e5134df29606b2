#!/bin/sh
# Under qemu-user, checks that a CPU without AVX, one with only AVX2, and an aarch64 build give this machine's bits.
# Needs Debian 12 on x86-64 with qemu-user and gcc-aarch64-linux-gnu, and `make wheel` first.
set -eu
root=$(pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

python -m venv env
env/bin/pip install --quiet "$root"/dist/*.whl
expected=$(env/bin/python "$root/tests/fingerprint.py" | cut -d' ' -f2)

check() {  # name, the path that it should choose, then the command that starts Python
    name=$1 path=$2
    shift 2
    found=$("$@" "$root/tests/fingerprint.py" 2>errors) || { cat errors; exit 1; }
    echo "$name: $found"
    [ "$found" = "$path $expected" ]
}
check Nehalem baseline qemu-x86_64 -cpu Nehalem env/bin/python
check Haswell avx2 qemu-x86_64 -cpu Haswell env/bin/python

# An arm64 Python, unpacked here and not installed.
mkdir -p apt/lists/partial apt/archives/partial
touch apt/status
apt="apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o Dir::State=$scratch/apt
    -o Dir::State::status=$scratch/apt/status -o Dir::Cache=$scratch/apt -o APT::Sandbox::User=$(id -un)"
$apt update
$apt install -y --download-only --no-install-recommends python3.11 libpython3.11-dev libstdc++6
for package in apt/archives/*.deb; do dpkg-deb --extract "$package" arm; done
ln -sf aarch64-linux-gnu/ld-linux-aarch64.so.1 arm/lib/ld-linux-aarch64.so.1

tar xf "$root"/dist/*.tar.gz
CC=aarch64-linux-gnu-gcc LDSHARED="aarch64-linux-gnu-gcc -shared" _PYTHON_HOST_PLATFORM=linux-aarch64 \
    CFLAGS="-I$scratch/arm/usr/include/python3.11 -idirafter $scratch/arm/usr/include" \
    env/bin/pip wheel --quiet --no-deps --wheel-dir arm-wheel ./cpla-*/
env/bin/pip install --quiet --target site --no-deps --python-version 3.11 \
    --platform linux_aarch64 --platform manylinux_2_28_aarch64 arm-wheel/*.whl numpy
check aarch64 baseline qemu-aarch64 -L arm -E PYTHONPATH=site arm/usr/bin/python3.11
echo "All gave the same bits."
