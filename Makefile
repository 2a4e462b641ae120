PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: setup run demo test test-quick lint test-browser test-faults bench bench-discord bench-pace bench-crowd screenshots

setup: .venv/development

run: .venv/runtime
	@$(BIN)/ilustrado run

demo: .venv/development
	@$(BIN)/ilustrado demo $(ARGS)

test: lint
	$(BIN)/pytest -q -n auto --dist worksteal

test-quick: lint
	$(BIN)/pytest -q -n auto --dist worksteal -m 'not (simulator or slow or browser or exhaustive)'

lint: .venv/development
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

test-browser: .venv/development
	$(BIN)/pytest -q -m browser

test-faults: .venv/development
	$(BIN)/pytest -q -n auto --dist worksteal -m exhaustive

bench: .venv/development
	@$(BIN)/python -m tests.bench $(ARGS)

bench-discord: .venv/development
	@$(BIN)/python -m tests.bench.under_discord $(ARGS)

bench-pace: .venv/development
	@$(BIN)/python -m tests.bench.pace $(ARGS)

bench-crowd: .venv/development
	@$(BIN)/python -m tests.bench.crowd $(ARGS)

screenshots: .venv/development
	$(BIN)/python -m scripts.screenshots

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or newer is needed: make PYTHON=python3.12 ...")'
	$(PYTHON) -m venv .venv

.venv/runtime: requirements.txt pyproject.toml | $(BIN)/python
	$(PIP) -r requirements.txt -e .
	@touch $@

.venv/development: requirements-dev.txt .venv/runtime
	$(PIP) -r requirements-dev.txt
	@touch $@
