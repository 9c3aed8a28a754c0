# From addresses to clean bitexts.


# The output is only a mark: Snakemake deletes outputs at will, and all studies share the cache.
rule download_file:
    output:
        steps.folder("download_file"),
    log:
        steps.log("download_file"),
    priority: 2
    localrule: True
    conda:
        "../../envs/pivotlex.yaml"
    threads: 1
    resources:
        mem_mb=memory(500, per_mb=10),
        runtime=minutes(),
    params:
        settings=steps.settings("download_file"),
    script:
        "../scripts/download_file.py"


# Going first and taking the cores, this stops a run on bad input before any long step starts.
rule clean_corpus:
    input:
        unpack(steps.inputs("clean_corpus")),
    output:
        directory(steps.folder("clean_corpus")),
    log:
        steps.log("clean_corpus"),
    priority: 2
    conda:
        "../../envs/pivotlex.yaml"
    threads: 8
    resources:
        mem_mb=memory(1500, per_mb=3.5),
        runtime=minutes(per_mb=0.05),
    params:
        settings=steps.settings("clean_corpus"),
    script:
        "../scripts/clean_corpus.py"


rule check_word_lists:
    input:
        unpack(steps.inputs("check_word_lists")),
    output:
        directory(steps.folder("check_word_lists")),
    log:
        steps.log("check_word_lists"),
    priority: 3
    localrule: True
    conda:
        "../../envs/pivotlex.yaml"
    threads: 1
    resources:
        mem_mb=memory(2000, per_mb=10),
        runtime=minutes(),
    params:
        settings=steps.settings("check_word_lists"),
    script:
        "../scripts/check_word_lists.py"


rule clean_text:
    input:
        unpack(steps.inputs("clean_text")),
    output:
        directory(steps.folder("clean_text")),
    log:
        steps.log("clean_text"),
    priority: 2
    conda:
        "../../envs/pivotlex.yaml"
    threads: 1
    resources:
        mem_mb=memory(1500, per_mb=15),
        runtime=minutes(per_mb=0.05),
    params:
        settings=steps.settings("clean_text"),
    script:
        "../scripts/clean_text.py"


rule read_dictionaries:
    input:
        unpack(steps.inputs("read_dictionaries")),
    output:
        directory(steps.folder("read_dictionaries")),
    log:
        steps.log("read_dictionaries"),
    priority: 2
    localrule: True
    conda:
        "../../envs/pivotlex.yaml"
    threads: 1
    resources:
        mem_mb=memory(2000, per_mb=10),
        runtime=minutes(),
    params:
        settings=steps.settings("read_dictionaries"),
    script:
        "../scripts/read_dictionaries.py"
