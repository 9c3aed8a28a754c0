# What evaluation takes from the corpora: gold lists and statistics.


rule list_messages:
    input:
        bitexts=output_of(
            rules.clean_corpus.output.bitext, language=both_in_direction, pair=message_pair
        ),
        units=output_of(
            rules.identify_terms.output.units,
            language=both_in_direction,
            pair=message_pair,
            part="held_out",
        ),
    output:
        words=WORK / "list_messages/{direction}-{digest}/words.tsv",
        terms=WORK / "list_messages/{direction}-{digest}/terms.tsv",
        seed=WORK / "list_messages/{direction}-{digest}/seed.tsv",
    log:
        LOGS / "list_messages/{direction}-{digest}.log",
    localrule: True
    resources:
        mem_mb=memory(1000, per_mb=10),
    params:
        shared_language=shared_message_language,
    script:
        "../scripts/list_messages.py"


rule describe_corpus:
    input:
        bitext=output_of(rules.clean_corpus.output.bitext),
        units=output_of(rules.identify_terms.output.units),
        pivot_units=output_of(rules.identify_terms.output.units, language=partner),
    output:
        statistics=WORK / "describe_corpus/{pair}.{language}-{digest}/statistics.json",
    log:
        LOGS / "describe_corpus/{pair}.{language}-{digest}.log",
    localrule: True
    resources:
        mem_mb=memory(1000, per_mb=3),
    params:
        pivot=partner,
    script:
        "../scripts/describe_corpus.py"


rule describe_contexts:
    input:
        **per_language(vocabulary=vocabulary, counts=COUNTS, **PIVOT_UNITS),
    output:
        source=WORK / "describe_contexts/{direction}-{digest}/source.parquet",
        target=WORK / "describe_contexts/{direction}-{digest}/target.parquet",
    log:
        LOGS / "describe_contexts/{direction}-{digest}.log",
    resources:
        mem_mb=memory(1500, per_mb=4),
        runtime=minutes(per_mb=0.005),
    params:
        pivots=pivots,
        association=lambda w: w.settings.association,
    script:
        "../scripts/describe_contexts.py"
