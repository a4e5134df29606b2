# Each target does its own set-up, in a virtual environment under .venv.

BIN := .venv/bin
ACTIVATED := PATH="$(CURDIR)/$(BIN):$$PATH"
CYTHON_SOURCES := $(shell find cpla -name '*.pyx' -o -name '*.pxd' -o -name '*.pxi')
SOURCES := pyproject.toml setup.py $(CYTHON_SOURCES) $(shell find cpla -name '*.h')
# Importing an AVX build kills an older CPU, and their stubs only repeat the baseline's.
STUBBED := $(subst /,.,$(basename $(filter-out %/avx2.pyx %/avx512.pyx,$(filter %.pyx,$(CYTHON_SOURCES)))))

# Gives back the name of an interpreter if it runs and is new enough.
usable = $(shell "$(1)" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && echo "$(1)")
PYTHON ?= $(firstword $(foreach name,python3 python3.14 python3.13 python3.12 python3.11,$(call usable,$(name))) python3)
REBUILD_VENV := $(if $(call usable,$(BIN)/python),,yes)

.PHONY: run test test-newest lint bench wheel stress stress-quick release-checks clean always

run: .venv/built
	@sh tools/qt-libraries.sh
	$(BIN)/cpla-gui --gif-if-no-display cpla-demo.gif

test: .venv/built .venv/group-test
	@sh tools/qt-libraries.sh
	$(BIN)/pytest

test-newest: wheel
	@sh tools/qt-libraries.sh
	sh tools/test-newest.sh

lint: .venv/built .venv/group-test .venv/group-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(ACTIVATED) cython-lint $(CYTHON_SOURCES) $(shell find benchmarks stress tests -name '*.pyx')
	$(BIN)/mypy -p cpla
	$(BIN)/mypy -p gui
	$(BIN)/stubtest --mypy-config-file pyproject.toml --ignore-missing-stub --ignore-disjoint-bases $(STUBBED)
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
	$(BIN)/python -m stress.separability
	$(BIN)/python -m stress.fewest
	$(BIN)/python -m stress.rebuilt sanitizers
	$(BIN)/python -m stress.rebuilt loosened
	$(BIN)/python -m stress.interrupts
	$(BIN)/python -m stress.huge

release-checks: wheel
	PYTHON="$(PYTHON)" sh tools/try-installs.sh all
	$(ACTIVATED) sh tools/emulate.sh

clean:
	rm -rf .venv build dist cpla.egg-info
	find cpla -name '*.so' -delete

.venv/made: $(if $(REBUILD_VENV),always)
	$(if $(call usable,$(PYTHON)),,$(error cpla needs Python 3.11 or later, which $(PYTHON) is not. \
		Install a newer one, and name it if need be: make PYTHON=/path/to/python3))
	"$(PYTHON)" -m venv $(if $(REBUILD_VENV),--clear) .venv
	$(BIN)/python -m pip install --quiet --upgrade "pip>=25.1"
	touch $@

.venv/built: .venv/made $(SOURCES)
	@echo "Installing the dependencies and compiling the extensions..."
	$(BIN)/pip install --quiet --editable ".[gui,plot,sklearn]"
	touch $@

.venv/group-%: .venv/made pyproject.toml
	$(BIN)/pip install --quiet --group $*
	touch $@
