# From scores to figures and tables.


rule draw_figure:
    input:
        unpack(steps.inputs("draw_figure")),
    output:
        report(
            f"{steps.output}/figures/{{key}}.png",
            caption="../report/figure.rst",
            category="Figures",
            labels={"name": "{key}"},
        ),
        f"{steps.output}/figures/{{key}}.pdf",
    log:
        steps.log("draw_figure"),
    localrule: True
    conda:
        "../../envs/pivotlex.yaml"
    threads: 1
    resources:
        mem_mb=memory(1000, per_mb=10),
        runtime=minutes(),
    params:
        settings=steps.settings("draw_figure"),
    script:
        "../scripts/draw_figure.py"


rule write_table:
    input:
        unpack(steps.inputs("write_table")),
    output:
        report(
            f"{steps.output}/tables/{{key}}.tsv",
            caption="../report/table.rst",
            category="Tables",
            labels={"name": "{key}"},
        ),
    log:
        steps.log("write_table"),
    localrule: True
    conda:
        "../../envs/pivotlex.yaml"
    threads: 1
    resources:
        mem_mb=memory(1000, per_mb=10),
        runtime=minutes(),
    params:
        settings=steps.settings("write_table"),
    script:
        "../scripts/write_table.py"
