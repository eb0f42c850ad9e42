# `make run` and `make test` do their own set-up, in .venv. They need Python 3.11 or later.
VENV ?= .venv
PYTHON ?= $(shell for python in python3 python3.14 python3.13 python3.12 python3.11 python; do \
	$$python -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null \
	&& echo $$python && break; done)
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --no-compile --disable-pip-version-check -c constraints.txt
# The tests start Python hundreds of times, so its bytecode is kept.
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/pytest -n auto --maxprocesses 4 --dist worksteal
ENGINES := $(shell find src/emptychair/core src/emptychair/tamna src/emptychair/vale -name '*.py')

.PHONY: run test test-long build bench lint client site check-windows clean

run: $(VENV)/.cleared
	@exec $(BIN)/python tools/run.py "$(MAKE_COMMAND)" $(VENV) $(ARGS)

test: build $(VENV)/.dev
	$(PYTEST) -m 'not long' $(ARGS)

test-long: build $(VENV)/.dev
	$(PYTEST) -m long $(ARGS)

# Under a lock, since `make run` may be compiling in another terminal.
build: $(VENV)/.cleared
	@$(BIN)/python tools/locked.py $(VENV)/.lock $(MAKE) --silent $(VENV)/.built

bench: build
	$(INSTALL) pettingzoo
	$(BIN)/python -m benchmarks.engines $(ARGS)
	$(BIN)/python -m benchmarks.scaling
	$(BIN)/python -m benchmarks.roads
	$(BIN)/python -m benchmarks.worst

lint: $(VENV)/.installed $(VENV)/.dev web/node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	cd web && npm run --silent check

client: $(VENV)/.installed web/node_modules
	$(BIN)/python tools/generate_types.py
	cd web && npm run --silent build

# Needs Node.js, and either micromamba or Emscripten: see docs/site.md.
site: web/node_modules
	$(PYTHON) tools/site/build.py

check-windows: $(VENV)/.dev
	$(BIN)/python tools/check_windows.py $(ARGS)

clean:
	rm -rf $(VENV) .venv-* build site web/node_modules
	find src \( -name '*.so' -o -name '*.pyd' \) -delete

$(VENV)/.created:
	@test -n "$(PYTHON)" || { echo "Empty Chair needs Python 3.11 or later: make PYTHON=..."; exit 1; }
	$(PYTHON) -m venv $(VENV)
	touch $@

$(VENV)/.installed: $(VENV)/.created pyproject.toml setup.py constraints.txt
	@echo "Installing Empty Chair's dependencies, once."
	@EMPTYCHAIR_PLAIN=1 $(INSTALL) --editable .
	@touch $@

# An old extension would shadow its edited source.
$(VENV)/.cleared: $(VENV)/.installed $(ENGINES)
	@find src \( -name '*.so' -o -name '*.pyd' \) -delete
	@touch $@

$(VENV)/.built: $(VENV)/.cleared
	@echo "Compiling the engines. This takes a few minutes, once."
	$(INSTALL) --editable .
	touch $@

$(VENV)/.dev: $(VENV)/.installed
	$(INSTALL) pip
	$(INSTALL) --group dev
	touch $@

web/node_modules: web/package-lock.json
	@command -v npm >/dev/null || { echo "This needs Node.js 20.19 or later, with npm."; exit 1; }
	cd web && npm ci --no-audit --no-fund
	touch $@
