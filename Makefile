PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt

.PHONY: demo test soak fuzz lint bench docs

demo: $(VENV)/.product
	@$(BIN)/cofrinho demo

# Compiled first, because many tests start the command, and Python may have been told to cache nothing itself.
test: $(VENV)/.dev
	$(BIN)/python -m compileall -q src
	$(BIN)/pytest --numprocesses auto --dist worksteal $(if $(SLOW),,-m "not slow")

soak: $(VENV)/.dev
	SOAK=1 $(BIN)/pytest --capture=no tests/adapters/storage/life

FUZZ_SECONDS ?= 60
fuzz: $(VENV)/.dev
	FUZZ_SECONDS=$(FUZZ_SECONDS) $(BIN)/pytest --capture=no tests/adapters/test_fuzz.py

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy src
	MYPYPATH=.dev $(BIN)/mypy examples/host.py examples/own_store.py
	$(BIN)/lint-imports

docs: $(VENV)/.dev
	$(BIN)/python -m docs.write_tools
	$(BIN)/python -m docs.write_api

# The peers live in an environment of their own, and the product is installed there as a user would have it.
bench:
	rm -rf build
	$(PYTHON) -m venv .venv-bench
	.venv-bench/bin/python -m pip install --quiet --constraint constraints.txt ".[web,postgres]" pytest
	$(PYTHON) -m venv .venv-peers
	.venv-peers/bin/python -m pip install --quiet --requirement benchmarks/peers/requirements.txt
	.venv-bench/bin/python -m benchmarks --peers .venv-peers/bin/python $(ONLY)

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Cofrinho needs Python 3.11 or newer.")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.product: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable ".[pdf,web]"
	@touch $@

$(VENV)/.dev: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable ".[dev]"
	@touch $@ $(VENV)/.product
