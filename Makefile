# `make run` and `make test` do their own set-up, in .venv. They need Python 3.11 or later.
VENV ?= .venv
PYTHON ?= $(shell for python in python3 python3.14 python3.13 python3.12 python3.11 python; do \
	$$python -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null \
	&& echo $$python && break; done)
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
ENGINES := $(shell find src/emptychair/core src/emptychair/tamna src/emptychair/vale -name '*.py')

.PHONY: run test build bench lint client clean

run: build
	$(BIN)/emptychair serve $(ARGS)

test: $(VENV)/.built $(VENV)/.dev
	$(BIN)/pytest -n auto --maxprocesses 4 --dist worksteal $(ARGS)

build: $(VENV)/.built

bench: build
	$(BIN)/python -m benchmarks.engines $(ARGS)
	$(BIN)/python -m benchmarks.scaling

lint: $(VENV)/.built $(VENV)/.dev web/node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	cd web && npm run --silent check

client: $(VENV)/.built web/node_modules
	$(BIN)/python tools/generate_types.py
	cd web && npm run --silent build

clean:
	rm -rf $(VENV) .venv-peers build web/node_modules
	find src \( -name '*.so' -o -name '*.pyd' \) -delete

$(VENV)/.created:
	@test -n "$(PYTHON)" || { echo "Empty Chair needs Python 3.11 or later: make PYTHON=..."; exit 1; }
	$(PYTHON) -m venv $(VENV)
	$(INSTALL) pip
	touch $@

# An old extension would shadow its edited source, so it goes first.
$(VENV)/.built: $(VENV)/.created pyproject.toml setup.py constraints.txt $(ENGINES)
	@echo "Installing and compiling the engines. This takes a few minutes, once."
	find src \( -name '*.so' -o -name '*.pyd' \) -delete
	$(INSTALL) --editable .
	touch $@

$(VENV)/.dev: $(VENV)/.created pyproject.toml constraints.txt
	$(INSTALL) --group dev
	touch $@

web/node_modules: web/package-lock.json
	cd web && npm ci --no-audit --no-fund
	touch $@
