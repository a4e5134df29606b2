# Each target does its own set-up, in a virtual environment under .venv.

PYTHON ?= python3
BIN := .venv/bin
ACTIVATED := PATH="$(CURDIR)/$(BIN):$$PATH"
SOURCES := pyproject.toml setup.py $(wildcard cpla/_core/*.p[xy][dix] cpla/_core/*/*.p[xy][dix] cpla/_core/*.h)

.PHONY: run test lint bench wheel stress stress-quick release-checks clean

run: .venv/built
	@sh tools/qt-libraries.sh
	$(BIN)/cpla-gui --gif-if-no-display cpla-demo.gif

test: .venv/built .venv/group-test
	@sh tools/qt-libraries.sh
	$(BIN)/pytest

lint: .venv/built .venv/group-test .venv/group-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(ACTIVATED) cython-lint $(filter %.pyx %.pxd %.pxi,$(SOURCES))
	$(BIN)/mypy -p cpla
	$(BIN)/mypy -p gui
	$(BIN)/lint-imports

bench: .venv/built .venv/group-bench
	env -u OPENBLAS_CORETYPE -u OPENBLAS_L2_SIZE $(BIN)/python -m benchmarks $(SUITES)

wheel: .venv/group-release
	$(ACTIVATED) sh tools/build-wheel.sh

stress-quick: .venv/built .venv/group-test
	$(BIN)/python -m stress.cases 10000
	$(BIN)/python -m stress.fuzz --cases 300
	$(BIN)/python -m stress.leaks
	$(BIN)/python -m stress.rebuilt bounds

stress: stress-quick
	$(BIN)/python -m stress.cases 100000
	$(BIN)/python -m stress.fuzz
	$(BIN)/python -m stress.rebuilt sanitizers
	$(BIN)/python -m stress.rebuilt loosened
	$(BIN)/python -m stress.interrupts
	$(BIN)/python -m stress.huge

release-checks: wheel
	PYTHON="$(PYTHON)" sh tools/try-installs.sh all
	$(ACTIVATED) sh tools/emulate.sh

clean:
	rm -rf .venv build dist cpla.egg-info cpla/_core/*.so

.venv/made:
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --upgrade "pip>=25.1"
	touch $@

.venv/built: .venv/made $(SOURCES)
	@echo "Installing the dependencies and compiling the kernels..."
	$(BIN)/pip install --quiet --editable ".[gui,plot,sklearn]"
	touch $@

.venv/group-%: .venv/made pyproject.toml
	$(BIN)/pip install --quiet --group $*
	touch $@
