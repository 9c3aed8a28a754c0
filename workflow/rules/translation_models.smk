# From tokenised corpora to tuned systems.


rule align_tokens:
    input:
        corpus=output_of(rules.tokenise_corpus.output.corpus),
        tagged=output_of(
            tagged_for_lemmas, language=lambda w: [*w.pair] * (TRANSLATION.align_on == "lemmas")
        ),
    output:
        links=directory(WORK / "align_tokens/{pair}.{corpus}-{digest}"),
    log:
        LOGS / "align_tokens/{pair}.{corpus}-{digest}.log",
    threads: 8
    resources:
        mem_mb=memory(3000, per_mb=10),
        runtime=minutes(),
    params:
        languages=lambda w: w.pair,
        on_words=TRANSLATION.align_on == "words",
        alignment=TRANSLATION.alignment,
    script:
        "../scripts/align_tokens.py"


rule extract_phrases:
    input:
        corpus=output_of(rules.tokenise_corpus.output.corpus, pair=direction_pair),
        links=output_of(rules.align_tokens.output.links, pair=direction_pair),
    output:
        table=directory(WORK / "extract_phrases/{direction}.{corpus}-{digest}"),
    log:
        LOGS / "extract_phrases/{direction}.{corpus}-{digest}.log",
    resources:
        mem_mb=memory(6000, per_mb=10),
        runtime=minutes(),
    params:
        direction=lambda w: w.direction,
        as_tuples=lambda w: w.direction in TRANSLATION.tuple_legs,
        extraction=TRANSLATION.units,
    script:
        "../scripts/extract_phrases.py"


# The `text` is a language or `tuples`, and the model is `over` words or their classes.
rule estimate_language_model:
    input:
        corpus=lambda w: w.folder,
        tagged=output_of(
            tagged_for_lemmas, language=lambda w: [w.text] * (w.over == "parts-of-speech")
        ),
    output:
        model=directory(WORK / "estimate_language_model/{name}.{text}.{over}-{digest}"),
    log:
        LOGS / "estimate_language_model/{name}.{text}.{over}-{digest}.log",
    resources:
        mem_mb=memory(3000, per_mb=10),
        runtime=minutes(),
    params:
        order=lambda w: w.order,
    script:
        "../scripts/estimate_language_model.py"


rule read_arpa:
    input:
        arpa=lambda w: files([w.source]),
    output:
        model=directory(WORK / "read_arpa/{name}-{digest}"),
    log:
        LOGS / "read_arpa/{name}-{digest}.log",
    priority: 1
    resources:
        mem_mb=memory(6000, per_mb=10),
        runtime=minutes(),
    params:
        source=lambda w: w.source,
    script:
        "../scripts/read_arpa.py"


rule write_arpa:
    input:
        model=lambda w: w.model,
    output:
        arpa=RESULTS / "translations/arpa/{name}.arpa",
    log:
        LOGS / "write_arpa/{name}.log",
    resources:
        mem_mb=memory(4000, per_mb=10),
        runtime=minutes(),
    script:
        "../scripts/write_arpa.py"


rule tune_weights:
    input:
        pairs=tuning_set,
        system=lambda w: untuned_system(w).paths(),
    output:
        weights=directory(WORK / "tune_weights/{direction}.{corpus}-{digest}"),
    log:
        LOGS / "tune_weights/{direction}.{corpus}-{digest}.log",
    threads: 4
    resources:
        mem_mb=memory(3000, per_mb=10),
        runtime=minutes(),
    params:
        system=untuned_system,
        tuning=TRANSLATION.tuning,
    script:
        "../scripts/tune_weights.py"
