# What vectors are made of.


rule count_contexts:
    input:
        unpack(steps.inputs("count_contexts")),
    output:
        directory(steps.folder("count_contexts")),
    log:
        steps.log("count_contexts"),
    conda:
        "../../envs/pivotlex.yaml"
    threads: 1
    resources:
        mem_mb=memory(1200, per_mb=2),
        runtime=minutes(per_mb=0.01),
    params:
        settings=steps.settings("count_contexts"),
    script:
        "../scripts/count_contexts.py"


use rule count_contexts as count_contexts_shard with:
    output:
        temp(directory(steps.folder("count_contexts_shard"))),
    log:
        steps.log("count_contexts_shard"),


rule encode_entries:
    input:
        unpack(steps.inputs("encode_entries")),
    output:
        directory(steps.folder("encode_entries")),
    log:
        steps.log("encode_entries"),
    conda:
        "../../envs/pivotlex.yaml"
    threads: 8
    resources:
        mem_mb=memory(4000, per_mb=10),
        runtime=minutes(per_mb=2),
    params:
        settings=steps.settings("encode_entries"),
    script:
        "../scripts/encode_entries.py"


rule learn_embedding:
    input:
        unpack(steps.inputs("learn_embedding")),
    output:
        directory(steps.folder("learn_embedding")),
    log:
        steps.log("learn_embedding"),
    conda:
        "../../envs/pivotlex.yaml"
    threads: 1
    resources:
        mem_mb=memory(1500, per_mb=15),
        runtime=minutes(per_mb=0.3),
    params:
        settings=steps.settings("learn_embedding"),
    script:
        "../scripts/learn_embedding.py"


rule read_vectors:
    input:
        unpack(steps.inputs("read_vectors")),
    output:
        directory(steps.folder("read_vectors")),
    log:
        steps.log("read_vectors"),
    conda:
        "../../envs/pivotlex.yaml"
    threads: 1
    resources:
        mem_mb=memory(2000, per_mb=2),
        runtime=minutes(per_mb=0.01),
    params:
        settings=steps.settings("read_vectors"),
    script:
        "../scripts/read_vectors.py"


rule learn_joint_embedding:
    input:
        unpack(steps.inputs("learn_joint_embedding")),
    output:
        directory(f"{steps.folder('learn_joint_embedding')}/left"),
        directory(f"{steps.folder('learn_joint_embedding')}/right"),
    log:
        steps.log("learn_joint_embedding"),
    conda:
        "../../envs/pivotlex.yaml"
    threads: 1
    resources:
        mem_mb=memory(1500, per_mb=15),
        runtime=minutes(per_mb=0.3),
    params:
        settings=steps.settings("learn_joint_embedding"),
    script:
        "../scripts/learn_joint_embedding.py"
