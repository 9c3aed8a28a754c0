# The text that translation systems learn from and translate.
# A `corpus` is `real`, or `pseudo` if one of its sides was translated from the pivot.


rule read_input:
    input:
        texts=lambda w: files(filter(None, [TRANSLATION.input, TRANSLATION.reference])),
    output:
        pairs=directory(WORK / "read_input/{name}-{digest}"),
    log:
        LOGS / "read_input/{name}-{digest}.log",
    priority: 2
    resources:
        mem_mb=memory(2000, per_mb=10),
        runtime=minutes(),
    params:
        text=TRANSLATION.input,
        reference=TRANSLATION.reference,
        direction=lambda w: w.route.direction,
    script:
        "../scripts/read_input.py"


rule read_pairs:
    input:
        corpora=lambda w: files(w.sources),
    output:
        pairs=directory(WORK / "read_pairs/{pair}-{digest}"),
    log:
        LOGS / "read_pairs/{pair}-{digest}.log",
    priority: 2
    resources:
        mem_mb=memory(2000, per_mb=10),
        runtime=minutes(),
    params:
        sources=lambda w: w.sources,
        languages=lambda w: w.pair,
    script:
        "../scripts/read_pairs.py"


rule hold_out_pairs:
    input:
        bitext=output_of(rules.clean_corpus.output.bitext),
    output:
        training=directory(WORK / "hold_out_pairs/{pair}-{digest}/training"),
        tuning=directory(WORK / "hold_out_pairs/{pair}-{digest}/tuning"),
    log:
        LOGS / "hold_out_pairs/{pair}-{digest}.log",
    resources:
        mem_mb=memory(2000, per_mb=10),
        runtime=minutes(),
    params:
        size=TRANSLATION.tuning.held_out,
    script:
        "../scripts/hold_out_pairs.py"


# `first` and `second` are the corpora of the pair's two languages with the pivot.
rule deal_messages:
    input:
        bitexts=output_of(rules.clean_corpus.output.bitext, pair=lambda w: w.route.message_pairs()),
    output:
        tuning=directory(WORK / "deal_messages/{pair}-{digest}/tuning"),
        test=directory(WORK / "deal_messages/{pair}-{digest}/test"),
        first=directory(WORK / "deal_messages/{pair}-{digest}/first"),
        second=directory(WORK / "deal_messages/{pair}-{digest}/second"),
    log:
        LOGS / "deal_messages/{pair}-{digest}.log",
    resources:
        mem_mb=memory(2000, per_mb=10),
        runtime=minutes(),
    params:
        languages=lambda w: [w.pair[0], w.route.pivot, w.pair[1]],
        size=TRANSLATION.deal_messages,
    script:
        "../scripts/deal_messages.py"


rule translate_pivot:
    input:
        pairs=lambda w: w.pairs,
        system=lambda w: pivot_system(w).paths(),
    output:
        pairs=directory(WORK / "translate_pivot/{direction}.{shard}of{shards}-{digest}"),
    log:
        LOGS / "translate_pivot/{direction}.{shard}of{shards}-{digest}.log",
    threads: 8
    resources:
        mem_mb=memory(3000, per_mb=10),
        runtime=minutes(),
    params:
        system=pivot_system,
        real_language=lambda w: w.real_language,
    script:
        "../scripts/translate_pivot.py"


rule join_pseudo_corpus:
    input:
        synthetic=synthetic_shards,
        real=output_of(training_pairs, corpus="real", pair=lambda w: [w.pair] * w.route.has_direct),
    output:
        pairs=directory(WORK / "join_pseudo_corpus/{pair}-{digest}"),
    log:
        LOGS / "join_pseudo_corpus/{pair}-{digest}.log",
    resources:
        mem_mb=memory(3000, per_mb=10),
        runtime=minutes(),
    params:
        languages=lambda w: w.pair,
    script:
        "../scripts/join_pseudo_corpus.py"


rule write_pseudo_corpus:
    input:
        pairs=output_of(rules.join_pseudo_corpus.output.pairs, pair=lambda w: w.route.pair),
    output:
        source=RESULTS / "translations/{source}-{target}/corpus/pseudo.{source}",
        target=RESULTS / "translations/{source}-{target}/corpus/pseudo.{target}",
    log:
        LOGS / "write_pseudo_corpus/{source}-{target}.log",
    localrule: True
    resources:
        mem_mb=memory(1000, per_mb=10),
    script:
        "../scripts/write_pseudo_corpus.py"


rule tokenise_corpus:
    input:
        pairs=training_pairs,
        language_data=output_of(language_data, language=both_in_pair),
    output:
        corpus=directory(WORK / "tokenise_corpus/{pair}.{corpus}-{digest}"),
    log:
        LOGS / "tokenise_corpus/{pair}.{corpus}-{digest}.log",
    resources:
        mem_mb=memory(3000, per_mb=10),
        runtime=minutes(),
    params:
        languages=lambda w: w.pair,
        max_words=TRANSLATION.max_sentence_words,
    script:
        "../scripts/tokenise_corpus.py"
