PYTHON ?= python3
CORES ?= 8
BIN := .venv/bin
export PATH := $(CURDIR)/$(BIN):$(PATH)

.PHONY: study report slurm conda test lint lock

study: .venv/installed
	$(BIN)/snakemake --cores $(CORES)

report: study
	$(BIN)/snakemake --report results/report.html

# Each runs the default study in another way. SLURM must give the same bytes as this machine.
slurm: study
	$(BIN)/python -c 'import snakemake_executor_plugin_slurm' || $(BIN)/pip install --quiet -e '.[slurm]'
	$(BIN)/snakemake --profile profiles/slurm --cores $(CORES) --config study=slurm $(OPTIONS)
	diff --recursive --brief results/default/lexicons results/slurm/lexicons

conda: .venv/installed
	$(BIN)/snakemake --sdm conda --cores $(CORES) --config study=conda $(OPTIONS)

test: .venv/installed
	$(BIN)/pytest --numprocesses 2 --dist loadfile

lint: .venv/installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/snakefmt --check Snakefile workflow/rules
	$(BIN)/snakemake --lint

.venv/installed: requirements.lock pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --require-hashes --no-deps --requirement requirements.lock
	$(BIN)/pip install --quiet --no-deps --no-build-isolation --editable .
	$(BIN)/python -m compileall -q src
	touch $@

# Needs uv.
lock:
	uv pip compile --quiet --universal --python-version 3.11 --generate-hashes --no-header \
		--no-annotate --extra dev pyproject.toml --output-file requirements.lock
