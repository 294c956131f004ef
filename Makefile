# Each target installs what it needs. The stamp files make a second run quick.

PYTHON ?= python3
BIN := .venv/bin
# A worker takes tests in their order, so they share pages, and relieves the other at the end.
SHARING := -n 2 --dist worksteal
PYTEST := $(BIN)/pytest $(SHARING)
TOOLS := $(CURDIR)/.tools
NODE_BIN := node_modules/.bin
VENV := .venv/.installed
NODE_MODULES := node_modules/.installed
# The tests start Python hundreds of times, and each would compile the sources again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: help serve build test test-all test-extra test-slow test-uncached test-pyodide-build test-lowest tools \
  bench bench-players transcript lint format has-python has-node

help:
	@echo "make serve    serve the site, and rebuild it when a file changes"
	@echo "make build    write the site to site/"
	@echo "make test     run the tests (ARGS goes to pytest, CHROMIUM names a browser)"
	@echo "make test-all run the slow tests too"
	@echo "make test-extra  run the cases that sampling leaves out of those"
	@echo "make bench    measure the site beside stock Pyodide (ARGS=--help lists the options)"
	@echo "make bench-players  measure how well the computer plays"
	@echo "make transcript  record the bridge's replies anew, after changing one on purpose"
	@echo "make lint     check style, types and imports"
	@echo "make format   mend what the linters can mend"

serve: $(VENV) has-node
	$(BIN)/kortskole serve $(ARGS)

build: $(VENV) has-node
	$(BIN)/kortskole build $(ARGS)

# Without a browser the other tests still run, and the browser tests fail.
test: $(VENV) $(NODE_MODULES)
	-$(BIN)/python -m scripts.chromium
	$(PYTEST) -m "not slow and not extra" $(ARGS)

test-all: test test-slow test-uncached test-pyodide-build test-lowest

# A third worker runs while others wait for downloads and for games in real time.
test-slow: $(VENV) $(NODE_MODULES) tools
	PATH="$$PATH:$(TOOLS)/conda/bin" $(PYTEST) -n 3 -m "slow and not uncached and not extra" $(ARGS)

test-extra: $(VENV) $(NODE_MODULES)
	$(PYTEST) -m extra $(ARGS)

# Cached replies must only save time, so scenarios are also played without them.
test-uncached: $(VENV) $(NODE_MODULES) tools
	KORTSKOLE_REPLIES=off $(PYTEST) tests/browser -m "uncached and not extra" $(ARGS)

# On Pyodide's own version of Python, another compiler makes the bytecode.
test-pyodide-build: $(TOOLS)/venv/.installed $(NODE_MODULES)
	$(TOOLS)/venv/bin/pytest $(SHARING) tests/build/test_runtime.py \
	  tests/tutorials/test_transcript.py tests/browser/test_hosts.py $(ARGS)

# Each lower bound in pyproject.toml, on the one Python that needs them all.
test-lowest: $(VENV) has-node tools
	$(BIN)/python -m scripts.lowest $(TOOLS)/conda/bin/python

tools: $(VENV)
	-$(BIN)/python -m scripts.chromium
	$(BIN)/python -m scripts.tools

bench: $(VENV) has-node
	$(BIN)/python -m scripts.chromium
	$(BIN)/python -m tests.benchmarks.site $(ARGS)

bench-players: $(VENV)
	$(BIN)/python -m tests.benchmarks.players $(ARGS)

transcript: $(VENV)
	$(BIN)/python -m tests.tutorials.transcript

lint: $(VENV) $(NODE_MODULES)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(NODE_BIN)/biome check --error-on-warnings
	$(BIN)/mypy
	$(NODE_BIN)/tsc
	$(NODE_BIN)/tsc --project tsconfig.worker.json
	$(BIN)/lint-imports

format: $(VENV) $(NODE_MODULES)
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	$(NODE_BIN)/biome check --write

$(VENV): pyproject.toml constraints.txt | has-python
	@test -x $(BIN)/pip || $(PYTHON) -m venv --clear .venv || { \
	  echo "Python could not make .venv. On Debian and Ubuntu, install python3-venv." >&2; exit 1; }
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt -e '.[dev]'
	@touch $@

$(TOOLS)/venv/.installed: pyproject.toml constraints.txt | tools
	$(TOOLS)/conda/bin/python -m venv $(TOOLS)/venv
	$(TOOLS)/venv/bin/python -m pip install --quiet --disable-pip-version-check -c constraints.txt -e '.[dev]'
	@touch $@

$(NODE_MODULES): package.json package-lock.json | has-node
	npm ci --no-audit --no-fund
	@touch $@

has-python:
	@test -x $(BIN)/pip || $(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || { \
	  echo "Kortskole needs Python 3.11 or newer, and $(PYTHON) is $$($(PYTHON) -V 2>/dev/null || echo missing)." >&2; \
	  echo "Install it, or name another one, as in: make $(MAKECMDGOALS) PYTHON=python3.12" >&2; exit 1; }

has-node:
	@node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' 2>/dev/null || { \
	  echo "Kortskole needs Node 20 or newer, and node is $$(node -v 2>/dev/null || echo missing)." >&2; exit 1; }
	@command -v npm >/dev/null || { echo "Kortskole needs npm, which is missing. Install it." >&2; exit 1; }
