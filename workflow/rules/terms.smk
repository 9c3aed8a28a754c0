# Words and multi-word terms, which together are a text's units, and the vocabulary made of them.
# A vocabulary is `made_from` the corpora with these other languages, `dictionaries` or `vectors`.


# Candidates are the runs of words that fit a pattern of tags. Their PMI decides which are terms.
rule identify_terms:
    input:
        tagged=tagged_text,
    output:
        units=directory(WORK / "identify_terms/{pair}.{language}.{part}-{digest}"),
    log:
        LOGS / "identify_terms/{pair}.{language}.{part}-{digest}.log",
    resources:
        mem_mb=memory(1000, per_mb=7),
        runtime=minutes(per_mb=0.01),
    params:
        terms=setting("terms"),
        wanted=wanted_terms,
    script:
        "../scripts/identify_terms.py"


rule merge_vocabulary:
    input:
        units=output_of(rules.identify_terms.output.units, pair=vocabulary_pairs),
        dictionary=if_made_from("dictionaries", rules.read_dictionaries.output.dictionary),
        vectors=if_made_from("vectors", rules.read_vectors.output.embedding),
        language_data=language_data,
    output:
        vocabulary=WORK / "merge_vocabulary/{language}.{made_from}-{digest}/vocabulary.parquet",
    log:
        LOGS / "merge_vocabulary/{language}.{made_from}-{digest}.log",
    localrule: True
    resources:
        mem_mb=memory(1500, per_mb=1),
    script:
        "../scripts/merge_vocabulary.py"


rule measure_termhood:
    input:
        vocabulary=output_of(rules.merge_vocabulary.output.vocabulary),
        bitexts=output_of(segments, pair=vocabulary_pairs),
        tagged=output_of(tagged_text, pair=vocabulary_pairs),
        units=output_of(rules.identify_terms.output.units, pair=vocabulary_pairs),
        background_bitexts=output_of(segments, study=background, pair=every_pair),
        background_tagged=output_of(tagged_text, study=background, pair=every_pair),
    output:
        termhood=WORK / "measure_termhood/{language}.{made_from}-{digest}/termhood.parquet",
    log:
        LOGS / "measure_termhood/{language}.{made_from}-{digest}.log",
    resources:
        mem_mb=memory(1000, per_mb=6),
        runtime=minutes(per_mb=0.005),
    params:
        corpus_size=lambda w: w.corpus_size,
    script:
        "../scripts/measure_termhood.py"


rule list_terms:
    input:
        vocabularies=lambda w: list(w.vocabularies),
    output:
        source=RESULTS / "terms/{source}-{target}/{source}.tsv",
        target=RESULTS / "terms/{source}-{target}/{target}.tsv",
    log:
        LOGS / "list_terms/{source}-{target}.log",
    localrule: True
    resources:
        mem_mb=memory(1000, per_mb=10),
    script:
        "../scripts/list_terms.py"
