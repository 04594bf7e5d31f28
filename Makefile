PYTHON ?= python3
BIN := .venv/bin

.PHONY: run demo test test-install lint screenshots bench soak

run: .venv/has-demo
	@$(BIN)/sabacc-bot --demo-if-no-token

demo: .venv/has-demo
	@$(BIN)/sabacc-bot demo

test: .venv/has-test
	$(BIN)/pytest -n auto

test-install: .venv/has-test
	$(BIN)/pytest -n auto -m install $(ARGS)

lint: .venv/has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

screenshots: .venv/has-test
	$(BIN)/python -m tests.browser.screenshots

bench: .venv/has-bench
	$(BIN)/python -m benchmarks $(ARGS)

soak: .venv/has-demo
	$(BIN)/python -m benchmarks.soak $(ARGS)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "This needs Python 3.11 or later. Name one: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

# Installs one of the extras of pyproject.toml, at the pinned versions.
.venv/has-%: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt -e ".[$*]"
	@touch $@
