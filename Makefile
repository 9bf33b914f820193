# Every target sets up what it needs, in .venv. PYTHON must be 3.11 or later.
PYTHON ?= python3
BIN := .venv/bin
COMPILED := $(filter-out %/core.pxd,$(shell find src -name '*.pxd'))
SOURCES := $(COMPILED) $(COMPILED:.pxd=.py) src/hexstead/engine/state/core.py
BUILD_WASM := PATH="$(CURDIR)/.emscripten/bin:$$PATH" $(BIN)/python wasm/build.py node_modules/pyodide
LONG_TESTS := benchmarks/long_tests.txt
PYTEST := $(BIN)/pytest -n auto --maxprocesses 4 --dist worksteal

.PHONY: play site wasm test soak lint check versions bench clean

play: .venv/built
	$(BIN)/hexstead

site: .venv/built node_modules
	@$(BUILD_WASM) --if-possible
	$(BIN)/hexstead site --out build/site --pyodide node_modules/pyodide

wasm: .venv/installed node_modules
	@$(BUILD_WASM)

test: .venv/dev .venv/built
	$(BIN)/python tests/find_chromium.py
	@if command -v npm >/dev/null; then $(MAKE) --no-print-directory node_modules && npm test --silent; fi
	@# Tests start many servers, and Python may have been told to keep no bytecode.
	@$(BIN)/python -m compileall -q src
	@$(PYTEST) $(patsubst %,'--deselect=%',$(shell cat $(LONG_TESTS)))

soak: .venv/dev .venv/built
	$(PYTEST) @$(LONG_TESTS)

lint: .venv/dev .venv/built node_modules
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	npm run --silent lint
	npm run --silent types

check: lint test

versions: .venv/dev
	$(BIN)/python tests/check_versions.py lowest
	$(BIN)/python tests/check_versions.py newest

bench: .venv/dev .venv/built
	$(BIN)/python benchmarks/speed.py

clean:
	rm -rf .venv .emscripten .peers build node_modules
	find src \( -name '*.so' -o -name '*.pyd' -o -name '*.wasm' \) -delete

.venv/pyvenv.cfg:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Hexstead needs Python 3.11 or later; try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | .venv/pyvenv.cfg
	$(BIN)/pip install --quiet --upgrade "setuptools>=77.0.1" "cython>=3.3.2,<4" wheel
	HEXSTEAD_BUILD=interpreted $(BIN)/pip install --quiet --no-build-isolation --editable .
	touch $@

.venv/built: .venv/installed setup.py $(SOURCES)
	@echo "Compiling the engine"
	@$(BIN)/python setup.py --quiet build_ext --inplace
	touch $@

.venv/dev: requirements-dev.txt | .venv/pyvenv.cfg
	$(BIN)/pip install --quiet --requirement requirements-dev.txt
	touch $@

node_modules: package.json
	npm install --silent --no-package-lock --no-audit --no-fund
	touch $@

# The Python is Pyodide's version, for its headers.
.emscripten:
	@command -v micromamba >/dev/null || { echo "This needs micromamba; see docs/releasing.md."; exit 1; }
	micromamba create --yes --quiet --prefix "$(CURDIR)/$@" --override-channels --channel conda-forge \
		emscripten=4.0.9 python=3.14 || { rm -rf $@; exit 1; }
