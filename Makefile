PYTHON ?= python3
CORES ?= 8
BIN := .venv/bin
INSTALL := $(BIN)/pip install --quiet --quiet --disable-pip-version-check
LOCK := uv pip compile --quiet --universal --python-version 3.11 --generate-hashes --no-header --no-annotate
export PATH := $(CURDIR)/$(BIN):$(PATH)

.PHONY: study studies report slurm conda test lint lock

study: .venv/installed
	@$(BIN)/snakemake --cores $(CORES) --logger pivotlex

report: study
	$(BIN)/snakemake --report results/report.html

# Each runs the default study in another way. SLURM must give the same bytes as this machine.
slurm: study
	$(BIN)/python -c 'import snakemake_executor_plugin_slurm' || $(BIN)/pip install --quiet -e '.[slurm]'
	$(BIN)/snakemake --profile profiles/slurm --cores $(CORES) --config study=slurm $(OPTIONS)
	diff --recursive --brief results/default/lexicons results/slurm/lexicons

conda: .venv/installed
	$(BIN)/snakemake --sdm conda --cores $(CORES) --config study=conda $(OPTIONS)

# Runs resources/studies to their last figure, on small stand-ins for their downloads.
studies: .venv/installed
	$(BIN)/python -c 'import stanza' 2>/dev/null || $(INSTALL) -e '.[stanza]'
	$(BIN)/python tests/studies.py --cores $(CORES) $(STUDIES)

test: .venv/installed-test
	$(BIN)/pytest --numprocesses 2 --dist loadfile

lint: .venv/installed-lint
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/snakefmt --check Snakefile workflow/rules
	$(BIN)/snakemake --lint

.venv/installed: requirements.lock pyproject.toml
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("pivotlex needs Python 3.11 or later, but $(PYTHON) is %d.%d. Name another, as in: make PYTHON=python3.13" % sys.version_info[:2])'
	@echo 'Installing pivotlex into .venv, which takes a few minutes the first time.'
	@$(PYTHON) -m venv .venv
	@$(INSTALL) --require-hashes --no-deps --requirement requirements.lock
	@$(INSTALL) --no-index --no-build-isolation --editable .
	@$(BIN)/python -m compileall -q src
	@touch $@

.venv/installed-%: requirements-%.lock .venv/installed
	@echo 'Installing the tools of `make $*`.'
	@$(INSTALL) --require-hashes --no-deps --requirement $<
	@touch $@

# Needs uv. The override leaves out packaging/immutables, which locks its own source.
lock:
	echo "immutables; python_version < '3.14'" | \
		$(LOCK) --overrides - --group build pyproject.toml --output-file requirements.lock
	$(LOCK) --group test --constraints requirements.lock --output-file requirements-test.lock
	$(LOCK) --group lint --constraints requirements.lock --output-file requirements-lint.lock
