PYTHON ?= python3
BIN := .venv/bin
COMPILE := $(BIN)/uv pip compile --quiet --universal --python-version 3.11 \
	--custom-compile-command "make pins" pyproject.toml
# These must cover every branch of their packages by themselves.
PURE := tests/rules tests/game
WIRE_TYPES := src/noughts/static/js/net/wire.d.ts
# Tests spend much of their time waiting, so two cores have room for four at once. Each worker
# takes a run of neighbouring tests, and so starts few browsers and databases.
PARALLEL := --numprocesses 4 --dist worksteal

.PHONY: run test soak test-tools chaos lint format types bench bench-invite bench-polling bench-scale bench-slow-games bench-arena bench-history bench-handover bench-cluster bench-isolation bench-strength bench-coach bench-bots wheel pins

run: .venv/run.stamp ## Serve the game. Flags go in ARGS.
	$(BIN)/noughts serve $(ARGS)

test: test-tools ## Run every test but the soak tests. Pytest's options go in ARGS.
ifdef ARGS
	$(BIN)/pytest $(ARGS)
else
	$(BIN)/pytest $(PURE) --cov
	$(BIN)/pytest $(PARALLEL) $(addprefix --ignore=,$(PURE))
endif

soak: test-tools ## Run the tests that wait or repeat at full length.
	$(BIN)/pytest -m soak --numprocesses 4 --maxschedchunk 1 $(ARGS)

test-tools: .venv/dev.stamp
	$(BIN)/python -m tests.prerequisites
	$(BIN)/python -m compileall -q src # or, where Python may not cache, every test's server would

chaos: .venv/dev.stamp ## Play every feature through 1,000 kills, and check each promise. ARGS="--seed 1".
	$(BIN)/python -m tests.chaos $(ARGS)

lint: .venv/dev.stamp node_modules/.package-lock.json .venv/wire.d.ts ## Run the linters and type checkers.
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	@diff $(WIRE_TYPES) .venv/wire.d.ts || { echo "$(WIRE_TYPES) is stale: run make types"; exit 1; }
	node --test scripts/catalogues.test.js
	node scripts/catalogues.js
	npx biome ci
	npx tsc
	npx tsc -p tsconfig.worker.json
	npx eslint src/noughts/static
	npx stylelint "src/noughts/static/**/*.css"

format: .venv/dev.stamp node_modules/.package-lock.json types
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	npx biome check --write

types: .venv/wire.d.ts ## Generate the client's types from the server's schemas and the wording.
	cp $< $(WIRE_TYPES)
	node scripts/catalogues.js

.PHONY: .venv/wire.d.ts
.venv/wire.d.ts: .venv/dev.stamp node_modules/.package-lock.json
	$(BIN)/python scripts/wire_schema.py > .venv/wire.json
	npx json2ts .venv/wire.json $@ --no-additionalProperties \
		--bannerComment "// Generated from the server's schemas by make types. Do not edit."

bench: .venv/dev.stamp bench/node_modules/.package-lock.json ## Compare with the Node baseline.
	$(BIN)/python -m bench.compare $(ARGS)

bench-invite: test-tools ## Count the round trips from an invite to a playable board.
	$(BIN)/python -m bench.invite $(ARGS)

bench-polling: .venv/dev.stamp ## Compare a move's processor time by long polling and by socket.
	$(BIN)/python -m bench.polling $(ARGS)

bench-scale: .venv/dev.stamp ## Time many spectators, and a long history.
	$(BIN)/python -m bench.scale $(ARGS)

bench-slow-games: .venv/dev.stamp ## Compare an idle server's cost with and without slow games.
	$(BIN)/python -m bench.slow_games $(ARGS)

bench-arena: test-tools ## Run an arena of 512 through a kill, and report its processor time.
	$(BIN)/python -m bench.arena $(ARGS)

bench-history: .venv/dev.stamp ## Compare the history routes at two sizes of database.
	$(BIN)/python -m bench.history $(ARGS)

bench-handover: .venv/dev.stamp ## Time moves while a long history is signed up or deleted.
	$(BIN)/python -m bench.handover $(ARGS)

bench-cluster: .venv/dev.stamp ## Compare PostgreSQL with SQLite, and time moves across two nodes.
	$(BIN)/python -m bench.cluster $(ARGS)

bench-isolation: test-tools ## Time a game's moves beside heavy requests and crowds.
	$(BIN)/python -m bench.isolation $(ARGS)

bench-strength: .venv/dev.stamp .venv/strength.stamp ## Play OpenSpiel: ARGS="ultimate".
	$(BIN)/python -m bench.strength $(ARGS)

bench-coach: .venv/dev.stamp ## Have a longer search judge the coach's suggestions.
	$(BIN)/python -m bench.coach $(ARGS)

bench-bots: .venv/dev.stamp ## Time eight bots through a round robin.
	$(BIN)/python -m bench.bots $(ARGS)

wheel: .venv/dev.stamp
	$(BIN)/uv build --wheel

pins: .venv/dev.stamp ## Pin what pyproject.toml asks for. ARGS=--upgrade takes newer releases.
	$(COMPILE) $(ARGS) --output-file requirements/run.txt
	$(COMPILE) $(ARGS) --group dev --group bench --constraint requirements/run.txt \
		--output-file requirements/dev.txt
	$(COMPILE) $(ARGS) --group strength --constraint requirements/dev.txt \
		--output-file requirements/strength.txt

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo "Noughts needs Python 3.11 or newer: try make PYTHON=python3.11"; exit 1; }
	$(PYTHON) -m venv .venv

.venv/%.stamp: requirements/%.txt pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --requirement $< --editable .
	@touch $@

NPM_CI = @command -v npm >/dev/null || \
	{ echo "This target needs Node.js 20.19 or newer, with npm."; exit 1; }; cd $(<D) && npm ci

node_modules/.package-lock.json: package-lock.json
	$(NPM_CI)

bench/node_modules/.package-lock.json: bench/package-lock.json
	$(NPM_CI)
