# Context vectors and embeddings.


# A unit's context vector counts the sentence pairs that it shares with each pivot word.
rule count_contexts:
    input:
        units=output_of(rules.identify_terms.output.units),
        pivot_units=output_of(rules.identify_terms.output.units, language=partner),
    output:
        counts=WORK / "count_contexts/{pair}.{language}-{digest}/counts.npz",
    log:
        LOGS / "count_contexts/{pair}.{language}-{digest}.log",
    threads: HALF_THE_CORES
    resources:
        mem_mb=memory(1200, per_mb=2),
        runtime=minutes(per_mb=0.01),
    script:
        "../scripts/count_contexts.py"


rule learn_embedding:
    input:
        units=output_of(rules.identify_terms.output.units, pair=vocabulary_pairs),
        vocabulary=output_of(rules.merge_vocabulary.output.vocabulary),
    output:
        embedding=directory(WORK / "learn_embedding/{language}.{made_from}-{digest}"),
    log:
        LOGS / "learn_embedding/{language}.{made_from}-{digest}.log",
    resources:
        mem_mb=memory(1500, per_mb=15),
        runtime=minutes(per_mb=0.3),
    params:
        embedding=setting("embedding"),
    script:
        "../scripts/learn_embedding.py"


rule learn_joint_embedding:
    input:
        units=output_of(rules.identify_terms.output.units, language=both_in_pair),
        vocabularies=output_of(
            rules.merge_vocabulary.output.vocabulary,
            language=both_in_pair,
            made_from=lambda w: (partner(w),),
        ),
    output:
        first=directory(WORK / "learn_joint_embedding/{pair}-{digest}/first"),
        second=directory(WORK / "learn_joint_embedding/{pair}-{digest}/second"),
    log:
        LOGS / "learn_joint_embedding/{pair}-{digest}.log",
    resources:
        mem_mb=memory(1500, per_mb=15),
        runtime=minutes(per_mb=0.3),
    params:
        embedding=setting("joint_embedding"),
    script:
        "../scripts/learn_joint_embedding.py"


rule encode_entries:
    input:
        vocabulary=output_of(rules.merge_vocabulary.output.vocabulary),
        model=lambda w: files_below(w.encoder) or fetched_model("encoder", w.encoder),
    output:
        encoding=WORK / "encode_entries/{language}.{made_from}-{digest}/vectors.npy",
    log:
        LOGS / "encode_entries/{language}.{made_from}-{digest}.log",
    threads: 8
    resources:
        mem_mb=memory(4000, per_mb=10),
        runtime=minutes(per_mb=2),
        gpu=int(STUDY.device != "cpu"),
    params:
        encoder=lambda w: w.encoder,
        device=setting("device"),
    script:
        "../scripts/encode_entries.py"
