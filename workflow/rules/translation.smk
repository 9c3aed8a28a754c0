# From corpora to translations and their scores.


include: "translation_text.smk"
include: "translation_models.smk"


rule translate_pivot:
    input:
        unpack(steps.inputs("translate_pivot")),
    output:
        directory(steps.folder("translate_pivot")),
    log:
        steps.log("translate_pivot"),
    conda:
        "../../envs/pivotlex.yaml"
    threads: 8
    resources:
        mem_mb=memory(3000, per_mb=10),
        runtime=minutes(),
    params:
        settings=steps.settings("translate_pivot"),
    script:
        "../scripts/translate_pivot.py"


rule translate_text:
    input:
        unpack(steps.inputs("translate_text")),
    output:
        directory(steps.folder("translate_text")),
    log:
        steps.log("translate_text"),
    conda:
        "../../envs/pivotlex.yaml"
    threads: 8
    resources:
        mem_mb=memory(3000, per_mb=10),
        runtime=minutes(),
    params:
        settings=steps.settings("translate_text"),
    script:
        "../scripts/translate_text.py"


rule publish_translation:
    input:
        unpack(steps.inputs("publish_translation")),
    output:
        f"{steps.output}/translations/{{key,[a-z]+-[a-z]+/.+(?<!/scores.tsv)}}",
    log:
        steps.log("publish_translation"),
    localrule: True
    conda:
        "../../envs/pivotlex.yaml"
    threads: 1
    resources:
        mem_mb=memory(100, per_mb=10),
        runtime=minutes(),
    params:
        settings=steps.settings("publish_translation"),
    script:
        "../scripts/publish_translation.py"


rule score_translations:
    input:
        unpack(steps.inputs("score_translations")),
    output:
        report(
            f"{steps.output}/translations/{{key,(.+/)?scores}}.tsv",
            caption="../report/translation_scores.rst",
            category="Translation",
            labels={"name": "{key}"},
        ),
    log:
        steps.log("score_translations"),
    conda:
        "../../envs/pivotlex.yaml"
    threads: 1
    resources:
        mem_mb=memory(2000, per_mb=10),
        runtime=minutes(),
    params:
        settings=steps.settings("score_translations"),
    script:
        "../scripts/score_translations.py"


rule describe_pairs:
    input:
        unpack(steps.inputs("describe_pairs")),
    output:
        report(
            f"{steps.output}/translations/{{key,corpora}}.tsv",
            caption="../report/translation_corpora.rst",
            category="Translation",
            labels={"name": "corpora"},
        ),
    log:
        steps.log("describe_pairs"),
    conda:
        "../../envs/pivotlex.yaml"
    threads: 1
    resources:
        mem_mb=memory(2000, per_mb=10),
        runtime=minutes(),
    params:
        settings=steps.settings("describe_pairs"),
    script:
        "../scripts/describe_pairs.py"
