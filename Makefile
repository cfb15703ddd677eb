PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo install test lint benchmarks guide pins

# Build the example dictionary's taxonomy in ./lexgraph-db, and print a part of it.
demo: .venv/installed
	$(BIN)/lexgraph build examples/verbs-ru.tsv --db lexgraph-db
	$(BIN)/lexgraph tree перемещаться --db lexgraph-db

install: .venv/installed

test: .venv/installed-dev
	$(BIN)/pytest

lint: .venv/installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

benchmarks: .venv/installed-dev
	for name in build preview export lattice commands; do $(BIN)/python benchmarks/$$name.py || exit; done

# Write the Browser guide that docker-compose.yml serves, after a change to the queries.
guide: .venv/installed
	$(BIN)/python scripts/write_guide.py

# List Neo4j's jars and their checksums anew. Needs Maven.
pins: .venv/installed
	$(BIN)/python scripts/pin_neo4j.py

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	touch $@ .venv/installed
