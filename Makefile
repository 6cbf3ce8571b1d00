PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin

.PHONY: play test lint bundle

play: $(VENV)/.play
	$(BIN)/halfsecond $(ARGS)

test: $(VENV)/.test
	$(BIN)/pytest -q -n auto $(ARGS)

lint: $(VENV)/.lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bundle: $(VENV)/.bundle
	$(BIN)/python -m bundle

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Halfsecond needs Python 3.11 or later: try make PYTHON=python3.12")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.play: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -q -e .
	@touch $@

$(VENV)/.test $(VENV)/.lint $(VENV)/.bundle: $(VENV)/.%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -q -e '.[$*]'
	@touch $@
