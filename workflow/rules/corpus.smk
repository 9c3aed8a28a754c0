# From addresses to clean text.


# The output is only a receipt: Snakemake deletes outputs at will, and all studies share the cache.
rule download_file:
    output:
        receipt=WORK / "download_file/{name}-{digest}",
    log:
        LOGS / "download_file/{name}-{digest}.log",
    priority: 2
    localrule: True
    resources:
        mem_mb=memory(500, per_mb=10),
    params:
        origin=lambda w: w.origin,
    script:
        "../scripts/download_file.py"


# Stanza and the encoder download their own models: here, so that compute nodes need no network.
rule fetch_model:
    output:
        receipt=WORK / "fetch_model/{name}-{digest}",
    log:
        LOGS / "fetch_model/{name}-{digest}.log",
    priority: 2
    localrule: True
    resources:
        mem_mb=memory(4000, per_mb=0),
    params:
        model=lambda w: w.model,
    script:
        "../scripts/fetch_model.py"


# The rules that read the user's files go first, so that a bad file stops a run before long jobs.
rule check_word_lists:
    input:
        word_lists=lambda w: files(lists_to_check(w)),
    output:
        warnings=directory(WORK / "check_word_lists/{direction}-{digest}"),
    log:
        LOGS / "check_word_lists/{direction}-{digest}.log",
    priority: 3
    localrule: True
    resources:
        mem_mb=memory(2000, per_mb=10),
    params:
        direction=lambda w: w.direction,
        seed=user_seed,
        gold=lambda w: user_gold(w) + second_dictionary(w),
        reviewed=setting("reviewed"),
        term_lists=setting("term_lists"),
    script:
        "../scripts/check_word_lists.py"


rule clean_corpus:
    input:
        corpora=lambda w: files(w.connections.corpora(*w.pair)),
        disjoint_from=disjoint_bitext,
    output:
        bitext=directory(WORK / "clean_corpus/{pair}-{digest}"),
    log:
        LOGS / "clean_corpus/{pair}-{digest}.log",
    priority: 2
    threads: 8
    resources:
        mem_mb=memory(1500, per_mb=3.5),
        runtime=minutes(per_mb=0.05),
    params:
        sources=lambda w: w.connections.corpora(*w.pair),
        languages=lambda w: w.pair,
        cleaning=setting("cleaning"),
        gold_words=lambda w: w.study.messages.gold_words * (message_language(w) in w.pair),
        message_language=message_language,
        share=dealt_share,
    script:
        "../scripts/clean_corpus.py"


rule clean_text:
    input:
        texts=lambda w: files(w.connections.texts(w.language)),
    output:
        text=directory(WORK / "clean_text/{language}-{digest}"),
    log:
        LOGS / "clean_text/{language}-{digest}.log",
    priority: 2
    resources:
        mem_mb=memory(1500, per_mb=15),
        runtime=minutes(per_mb=0.05),
    params:
        sources=lambda w: w.connections.texts(w.language),
        cleaning=setting("cleaning"),
    script:
        "../scripts/clean_text.py"


rule read_dictionaries:
    input:
        dictionaries=lambda w: files(dictionaries(w)),
        language_data=language_data,
    output:
        dictionary=directory(WORK / "read_dictionaries/{language}-{digest}"),
    log:
        LOGS / "read_dictionaries/{language}-{digest}.log",
    priority: 2
    localrule: True
    resources:
        mem_mb=memory(2000, per_mb=10),
    params:
        sources=dictionaries,
        pivots=lambda w: sorted(w.study.pivots),
    script:
        "../scripts/read_dictionaries.py"


rule read_vectors:
    input:
        vectors=lambda w: files(user_vectors(w)),
        language_data=language_data,
    output:
        embedding=directory(WORK / "read_vectors/{language}-{digest}"),
    log:
        LOGS / "read_vectors/{language}-{digest}.log",
    resources:
        mem_mb=memory(2000, per_mb=2),
        runtime=minutes(per_mb=0.01),
    params:
        source=lambda w: user_vectors(w)[0],
        max_words=setting("embedding.max_words"),
    script:
        "../scripts/read_vectors.py"
