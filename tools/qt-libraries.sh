#!/bin/sh
# Makes sure that the system libraries under Qt are there: installs them as root on Debian or Ubuntu, or says how.
set -eu
[ "$(uname)" = Linux ] || exit 0

needed="libEGL.so.1:libegl1 libGL.so.1:libgl1 libglib-2.0.so.0:libglib2.0-0 libdbus-1.so.3:libdbus-1-3
    libfontconfig.so.1:libfontconfig1 libxkbcommon.so.0:libxkbcommon0"
if [ -n "${DISPLAY:-}" ]; then
    needed="$needed libxcb-cursor.so.0:libxcb-cursor0 libxcb-icccm.so.4:libxcb-icccm4 libxcb-shape.so.0:libxcb-shape0
        libxcb-keysyms.so.1:libxcb-keysyms1 libxkbcommon-x11.so.0:libxkbcommon-x11-0"
fi

present=$(PATH="$PATH:/sbin:/usr/sbin" ldconfig -p 2>/dev/null) || exit 0
libraries="" packages=""
for pair in $needed; do
    case "$present" in
        *"${pair%:*}"*) ;;
        *) libraries="$libraries ${pair%:*}" packages="$packages ${pair#*:}" ;;
    esac
done
[ -n "$(find /usr/share/fonts -name '*.[ot]t[fc]' 2>/dev/null | head -n 1)" ] || packages="$packages fonts-dejavu-core"
[ -n "$packages" ] || exit 0

if ! command -v apt-get >/dev/null; then
    echo "Qt needs a font and these libraries from your package manager:$libraries" >&2
    exit 1
elif [ "$(id -u)" -ne 0 ]; then
    echo "Qt needs system libraries. Run: sudo apt-get update && sudo apt-get install -y$packages" >&2
    exit 1
fi
apt-get update -qq
# shellcheck disable=SC2086
DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $packages
