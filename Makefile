PYTHON ?= python3
BIN := .venv/bin
# More than there are cores: some tests wait for a browser, a disk or a program of their own.
WORKERS ?= 4
# Each commit waits for the disk, so tests keep their files in memory, if it has 2 GB free and
# lets them be run.
IN_MEMORY := $(shell grep -s ' /dev/shm ' /proc/mounts | grep -qv noexec && df -Pk /dev/shm \
	| awk '$$4 + 0 > 2000000 { print "PYTEST_DEBUG_TEMPROOT=/dev/shm" }')
PYTEST := $(IN_MEMORY) $(BIN)/pytest -n $(WORKERS) --dist worksteal -o tmp_path_retention_policy=failed
INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt -e
# Without bytecode, every worker and every program that a test starts compiles the project again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run demo test test-slow test-install lint messages screenshots train bench soak outage fuzz

# The demo's packages are large, so they are installed only if there is no token.
run: .venv/has-bot
	@if $(BIN)/python -c 'from bot.settings import load; print(load().token is None)' 2>/dev/null \
		| grep -q True; then $(MAKE) --silent .venv/has-demo; fi
	@$(BIN)/sabacc-bot --demo-if-no-token

demo: .venv/has-demo
	@$(BIN)/sabacc-bot demo

test: .venv/has-test
	$(PYTEST) $(ARGS)

test-slow: .venv/has-test
	$(PYTEST) -m slow $(ARGS)

test-install: .venv/has-test
	$(BIN)/pytest -n auto -m install $(ARGS)

lint: .venv/has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Updates the catalogues in bot/locales/. ARGS=it starts one for Italian.
messages: .venv/has-bot
	@$(BIN)/python -m scripts.messages $(ARGS)

screenshots: .venv/has-test
	$(BIN)/python -m tests.browser.screenshots

train: .venv/has-train
	$(BIN)/python -m training $(ARGS)

bench: .venv/has-bench
	$(BIN)/python -m benchmarks $(ARGS)

soak: .venv/has-demo
	$(BIN)/python -m benchmarks.soak $(ARGS)

outage: .venv/has-demo
	$(BIN)/python -m benchmarks.outage $(ARGS)

fuzz: .venv/has-fuzz
	$(BIN)/python -m tests.fuzz $(ARGS)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "This needs Python 3.11 or later. Name one: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

# These install the bot alone, or with one of the extras of pyproject.toml, at the pinned versions.
.venv/has-bot: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) .
	@touch $@

.venv/has-%: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) ".[$*]"
	@touch $@
