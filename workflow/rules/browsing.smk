# A direction's lexicon, ready to be looked up, browsed and exported.


rule index_lexicon:
    input:
        unpack(steps.inputs("index_lexicon")),
    output:
        database=f"{steps.output}/index/{{key}}.sqlite",
    log:
        steps.log("index_lexicon"),
    conda:
        "../../envs/pivotlex.yaml"
    threads: 1
    resources:
        mem_mb=memory(1500, per_mb=2),
        runtime=minutes(per_mb=0.005),
    params:
        settings=steps.settings("index_lexicon"),
    script:
        "../scripts/index_lexicon.py"


rule write_page:
    input:
        unpack(steps.inputs("write_page")),
        database=rules.index_lexicon.output.database,
        figures=lambda wildcards: steps.settings("write_page")(wildcards)["figures"],
    output:
        f"{steps.output}/pages/{{key}}.html",
    log:
        steps.log("write_page"),
    conda:
        "../../envs/pivotlex.yaml"
    threads: 1
    resources:
        mem_mb=memory(1500, per_mb=10),
        runtime=minutes(),
    params:
        settings=steps.settings("write_page"),
    script:
        "../scripts/write_page.py"


rule translate_term_list:
    input:
        rules.index_lexicon.output.database,
    output:
        translated=f"{steps.output}/term-lists/{{key}}/translated.csv",
        untranslated=f"{steps.output}/term-lists/{{key}}/untranslated.csv",
    log:
        steps.log("translate_term_list"),
    localrule: True
    conda:
        "../../envs/pivotlex.yaml"
    threads: 1
    resources:
        mem_mb=memory(1000, per_mb=10),
        runtime=minutes(),
    params:
        settings=steps.settings("translate_term_list"),
    script:
        "../scripts/translate_term_list.py"


rule measure_termhood:
    input:
        unpack(steps.inputs("measure_termhood")),
    output:
        f"{steps.folder('measure_termhood')}/termhood.parquet",
    log:
        steps.log("measure_termhood"),
    conda:
        "../../envs/pivotlex.yaml"
    threads: 1
    resources:
        mem_mb=memory(1000, per_mb=6),
        runtime=minutes(per_mb=0.005),
    params:
        settings=steps.settings("measure_termhood"),
    script:
        "../scripts/measure_termhood.py"
