# The text that systems learn from and translate. A user's files go first, to fail early.


rule read_input:
    input:
        unpack(steps.inputs("read_input")),
    output:
        directory(steps.folder("read_input")),
    log:
        steps.log("read_input"),
    priority: 2
    conda:
        "../../envs/pivotlex.yaml"
    threads: 1
    resources:
        mem_mb=memory(2000, per_mb=10),
        runtime=minutes(),
    params:
        settings=steps.settings("read_input"),
    script:
        "../scripts/read_input.py"


rule read_glossary:
    input:
        unpack(steps.inputs("read_glossary")),
    output:
        directory(steps.folder("read_glossary")),
    log:
        steps.log("read_glossary"),
    conda:
        "../../envs/pivotlex.yaml"
    threads: 1
    resources:
        mem_mb=memory(3000, per_mb=10),
        runtime=minutes(),
    params:
        settings=steps.settings("read_glossary"),
    script:
        "../scripts/read_glossary.py"


rule read_pairs:
    input:
        unpack(steps.inputs("read_pairs")),
    output:
        directory(steps.folder("read_pairs")),
    log:
        steps.log("read_pairs"),
    priority: 2
    conda:
        "../../envs/pivotlex.yaml"
    threads: 1
    resources:
        mem_mb=memory(2000, per_mb=10),
        runtime=minutes(),
    params:
        settings=steps.settings("read_pairs"),
    script:
        "../scripts/read_pairs.py"


rule hold_out_pairs:
    input:
        unpack(steps.inputs("hold_out_pairs")),
    output:
        directory(steps.folder("hold_out_pairs")),
    log:
        steps.log("hold_out_pairs"),
    conda:
        "../../envs/pivotlex.yaml"
    threads: 1
    resources:
        mem_mb=memory(2000, per_mb=10),
        runtime=minutes(),
    params:
        settings=steps.settings("hold_out_pairs"),
    script:
        "../scripts/hold_out_pairs.py"


rule deal_messages:
    input:
        unpack(steps.inputs("deal_messages")),
    output:
        directory(steps.folder("deal_messages")),
    log:
        steps.log("deal_messages"),
    conda:
        "../../envs/pivotlex.yaml"
    threads: 1
    resources:
        mem_mb=memory(2000, per_mb=10),
        runtime=minutes(),
    params:
        settings=steps.settings("deal_messages"),
    script:
        "../scripts/deal_messages.py"


rule join_pseudo_corpus:
    input:
        unpack(steps.inputs("join_pseudo_corpus")),
    output:
        directory(steps.folder("join_pseudo_corpus")),
    log:
        steps.log("join_pseudo_corpus"),
    conda:
        "../../envs/pivotlex.yaml"
    threads: 1
    resources:
        mem_mb=memory(3000, per_mb=10),
        runtime=minutes(),
    params:
        settings=steps.settings("join_pseudo_corpus"),
    script:
        "../scripts/join_pseudo_corpus.py"


rule tokenise_corpus:
    input:
        unpack(steps.inputs("tokenise_corpus")),
    output:
        directory(steps.folder("tokenise_corpus")),
    log:
        steps.log("tokenise_corpus"),
    conda:
        "../../envs/pivotlex.yaml"
    threads: 1
    resources:
        mem_mb=memory(3000, per_mb=10),
        runtime=minutes(),
    params:
        settings=steps.settings("tokenise_corpus"),
    script:
        "../scripts/tokenise_corpus.py"
