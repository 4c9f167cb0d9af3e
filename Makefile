# Each target sets up what it needs in .venv. Only Python 3.11+ and make are assumed,
# except that `lint` also needs Node.js 20.19+ and npm.
PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile --no-loadscope-reorder

.PHONY: serve test quick lint lint-js format bench soak openapi constraints

serve: .venv/has-service
	$(BIN)/parlour serve $(ARGS)

test: .venv/has-tools
	$(PYTEST) $(ARGS)

# The games' rules, the routes and the OpenAPI document, on SQLite alone and with no browser.
quick: .venv/has-tools
	$(PYTEST) -k 'not postgres' tests/games tests/domain tests/api \
		$(patsubst %,tests/project/test_%.py,openapi refusals released_names) $(ARGS)

lint: .venv/has-tools lint-js
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

lint-js: node_modules/has-tools
	node_modules/.bin/oxlint --deny-warnings service examples benchmarks
	node_modules/.bin/tsc

format: .venv/has-tools
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format

bench: .venv/has-tools
	$(BIN)/python -m benchmarks $(ARGS)

soak: .venv/has-tools
	$(BIN)/python -m tests.soak $(ARGS)

openapi: .venv/has-service
	$(BIN)/parlour openapi > openapi/openapi.json
	for game in $(patsubst service/games/%/models.py,%,$(wildcard service/games/*/models.py)); do \
		echo "from service.games.$$game.models import *  # noqa: F403" > service/schemas/$$game.pyi; done

# Moves every pin to its newest version. Run it on Python 3.11. The last versions of two packages
# for 3.11 have no wheels for 3.15, which is therefore left to choose its own.
constraints: $(BIN)/pip
	$(PIP) --upgrade --upgrade-strategy eager --editable '.[dev]'
	$(BIN)/python -m pip freeze --exclude-editable \
		| sed -E 's/^(numpy|contourpy)==.*/&; python_version < "3.15"/' > constraints.txt

.venv/has-service: pyproject.toml constraints.txt | $(BIN)/pip
	$(PIP) --constraint constraints.txt --editable .
	@touch $@

.venv/has-tools: pyproject.toml constraints.txt | $(BIN)/pip
	$(PIP) --constraint constraints.txt --editable '.[dev]'
	@touch $@ .venv/has-service

node_modules/has-tools: package.json
	npm install --no-package-lock --no-audit --no-fund --loglevel error
	@touch $@

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Parlour needs Python 3.11+. Try: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
