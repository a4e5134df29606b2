#!/bin/sh
# Installs what is in dist/ into clean environments outside the checkout, and uses it as a user would.
# With "all", also from the sdist and from git, on each Python in $PYTHONS, and on the lowest declared versions.
set -eu
root=$(pwd)
python=${PYTHON:-python3}
wheel=$(ls "$root"/dist/*.whl)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
printf 'a,b,label\n3,3,yes\n4,3,yes\n1,1,no\n' > points.csv

install() {  # interpreter, then requirements
    echo "== $*"
    rm -rf env
    "$1" -m venv env
    shift
    env/bin/python -m pip install --quiet "pip>=25.1"  # for --group
    env/bin/pip install --quiet "$@"
}

use_library() {
    env/bin/python "$root/tests/fingerprint.py" | tee -a fingerprints
    env/bin/cpla fit points.csv --save model.cpla --json | grep -q '"separated"'
    env/bin/cpla predict model.cpla points.csv | grep -q yes
    env/bin/cpla check points.csv >/dev/null
    env/bin/python -c "
from importlib.metadata import files
paths = {str(path) for path in files('cpla')}
assert {path.split('/')[0] for path in paths if '.dist-info' not in path} == {'cpla', '..'}, paths
from pathlib import Path
for folder, installed in (Path('$root/cpla'), 'cpla'), (Path('$root/gui'), 'cpla/gui'):
    for path in folder.rglob('[!.]*.*'):
        if path.suffix not in ('.pyx', '.pxd', '.pxi', '.h', '.c', '.so', '.pyc'):
            assert f'{installed}/{path.relative_to(folder)}' in paths, f'{path} is not in the wheel'"
}

without_extras() {
    install "$1" "$2"
    use_library
    env/bin/cpla-gui 2>&1 | grep 'cpla\[gui\]\|\.\[gui\]'
}

use_extras() {
    env/bin/python -c "from cpla.estimators import PLAClassifier; PLAClassifier().fit([[0], [1]], [0, 1])"
    rm -f run.gif
    env/bin/cpla animate points.csv -o run.gif
    test -s run.gif
    status=0
    QT_QPA_PLATFORM=offscreen timeout 4 env/bin/cpla-gui points.csv 2>errors || status=$?
    if [ "$status" -ne 124 ] || grep -q Traceback errors; then cat errors; exit 1; fi  # 124: it was still running
}

try() {
    without_extras "$1" "$2"
    env/bin/pip install --quiet "cpla[gui,plot,sklearn]"  # already satisfied, so this only adds the extras
    use_extras
}

try "$python" "$wheel"
if [ "${1:-}" = all ]; then
    try "$python" "$root"/dist/*.tar.gz
    try "$python" "git+file://$root"
    for other in ${PYTHONS:-python3.12 python3.13 python3.14}; do
        try "$other" "$wheel"
    done
    lowest=$(env/bin/python -c "
import re
from importlib.metadata import requires
for requirement in requires('cpla'):
    print('=='.join(re.match(r'([\w-]+).*?>=([\d.]+)', requirement).groups()))")
    # shellcheck disable=SC2086
    install "$python" "$wheel" $lowest --group "$root/pyproject.toml:test"
    use_library
    use_extras
    # Old releases warn about one another, which is no fault of cpla's.
    env/bin/pytest -q -p no:cacheprovider -W default "$root/tests"
fi
[ "$(sort -u fingerprints | wc -l)" -eq 1 ]
echo "Every install worked, and gave the same bits."
