PYTHON ?= python3.15
BIN := .venv/bin
LESSON := unequal-costs tied-vote balanced-sample random-sample eighteen-points-dudani

.PHONY: demo test bench docs

demo: .venv/installed
	$(BIN)/stepkey solve $(LESSON) --lesson -o output/lesson.html
	$(BIN)/stepkey solve $(LESSON) --lesson -o output/lesson.pdf

test: .venv/installed-dev
	tools/system-packages
	$(BIN)/ruff format --check .
	$(BIN)/ruff check .
	$(BIN)/mypy --strict solver
	$(BIN)/lint-imports
	$(BIN)/pytest -q -n auto

# An installed package has its bytecode, so the checkout gets it too.
bench: .venv/installed
	$(BIN)/python -m compileall -q solver
	$(BIN)/python benchmarks/run.py $(ROWS)

docs: .venv/installed
	$(BIN)/python tools/catalogue.py

$(BIN)/python:
	$(PYTHON) -m venv .venv

# Typst comes along, so that the demo's PDF is drawn even where Pango is missing.
.venv/installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[typst]"
	touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	touch $@ .venv/installed
