# One lexicon for each direction, method and variant.

# Of several lexicons, two are made at a time: that hides their start-up, and bounds their memory.
lexicon_threads = max(
    min(workflow.resource_settings.cores or 8, 16) // min(len(plan.runs) or 1, 2), 1
)


rule extract_lexicon:
    input:
        unpack(steps.inputs("extract_lexicon")),
    output:
        f"{steps.output}/{{key,(lexicons|sweeps)/.+}}.tsv",
        directory(f"{steps.work}/details/{{key,(lexicons|sweeps)/.+}}"),
    log:
        steps.log("extract_lexicon"),
    conda:
        "../../envs/pivotlex.yaml"
    threads: lexicon_threads
    resources:
        mem_mb=memory(2500, per_mb=1.2),
        runtime=minutes(per_mb=0.05),
    params:
        settings=steps.settings("extract_lexicon"),
    script:
        "../scripts/extract_lexicon.py"


use rule extract_lexicon as extract_lexicon_shard with:
    output:
        temp(directory(steps.folder("extract_lexicon_shard"))),
    log:
        steps.log("extract_lexicon_shard"),
