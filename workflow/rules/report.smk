# From scores to figures and tables. `pivotlex.report.exhibits` lists them, and what each one reads.


RUNS = list(plan_runs())
FIGURES, TABLES = plan_exhibits(RUNS)
EXHIBIT_INPUTS = dict(
    queries=read_by_exhibits("queries"),
    outcomes=read_by_exhibits("outcomes"),
    scores=read_by_exhibits("scores"),
    errors=read_by_exhibits("errors"),
    context_sizes=read_by_exhibits("context_sizes"),
    statistics=read_by_exhibits("statistics"),
    lexicon=read_by_exhibits("lexicon"),
    details=read_by_exhibits("details"),
)


rule draw_figure:
    input:
        **EXHIBIT_INPUTS,
    output:
        png=report(
            RESULTS / "figures/{figure}.png",
            caption="../report/figure.rst",
            category="Figures",
            labels={"name": "{figure}"},
        ),
        pdf=RESULTS / "figures/{figure}.pdf",
    log:
        LOGS / "draw_figure/{figure}.log",
    localrule: True
    resources:
        mem_mb=memory(1000, per_mb=10),
    params:
        figure=lambda w: w.exhibits,
        look=STUDY.figures.model_copy(update={"chapters": ()}),
        data_name=DATA_NAME,
    script:
        "../scripts/draw_figure.py"


# One job writes `scores.tsv` and all of `tables/`, since each takes less time than starting Python.
rule write_tables:
    input:
        **EXHIBIT_INPUTS,
    output:
        tables=[
            report(RESULTS / path, category="Tables", labels=table_labels(table))
            for path, table in TABLES.items()
        ],
    log:
        LOGS / "write_tables.log",
    localrule: True
    resources:
        mem_mb=memory(1000, per_mb=10),
    params:
        tables=lambda w: w.exhibits,
    script:
        "../scripts/write_tables.py"
