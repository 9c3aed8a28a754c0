# From addresses to clean bitexts.


rule download_file:
    output:
        f"{cache_folder()}/downloads/{{key}}",
    log:
        steps.log("download_file"),
    localrule: True
    conda:
        "../../envs/pivotlex.yaml"
    resources:
        mem_mb=500,
    params:
        settings=steps.settings("download_file"),
    script:
        "../scripts/download_file.py"


rule clean_corpus:
    input:
        unpack(steps.inputs("clean_corpus")),
    output:
        directory(steps.folder("clean_corpus")),
    log:
        steps.log("clean_corpus"),
    conda:
        "../../envs/pivotlex.yaml"
    resources:
        mem_mb=3000,
    params:
        settings=steps.settings("clean_corpus"),
    script:
        "../scripts/clean_corpus.py"


# Tagging waits for this, so that a bad corpus stops the run before any long step starts.
rule check_corpora:
    input:
        plan.bitexts,
    output:
        touch(f"{steps.work}/corpora_checked"),
