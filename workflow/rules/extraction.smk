# One rule for each extractor. It writes `lexicons/DIRECTION/METHOD.tsv`, or for a sweep
# `sweeps/DIRECTION/METHOD.VARIANT.tsv`.
# `per_language(units=…)` stands for the two inputs `source_units` and `target_units`.


# Each has one path for each pivot.
PIVOT_UNITS = dict(
    units=output_of(rules.identify_terms.output.units, pair=pivot_pairs),
    pivot_units=output_of(rules.identify_terms.output.units, pair=pivot_pairs, language=partner),
)
COUNTS = output_of(rules.count_contexts.output.counts, pair=pivot_pairs)
LINKS = output_of(rules.link_units.output.links, pair=pivot_pairs)
# These have one path if there is a direct corpus.
PARALLEL_UNITS = output_of(rules.identify_terms.output.units, pair=direct_pairs)
PARALLEL_LINKS = output_of(
    rules.link_units.output.links, language=lambda w: w.direction.source, pair=direct_pairs
)
TEXT_UNITS = output_of(rules.identify_terms.output.units, pair=text_pairs)
DICTIONARY = if_needed("dictionaries", rules.read_dictionaries.output.dictionary)


# What all extractors share. Each rule below adds its method and its inputs.
rule extract_lexicon:
    output:
        lexicon=RESULTS / "{subfolder}/{direction}/{method}{variant}.tsv",
        details=directory(WORK / "details/{subfolder}/{direction}/{method}{variant}"),
    log:
        LOGS / "extract_lexicon/{subfolder}/{direction}/{method}{variant}.log",
    wildcard_constraints:
        method="none",
    threads: HALF_THE_CORES if HAS_SEVERAL_LEXICONS else 16
    resources:
        mem_mb=memory(2500, per_mb=1.2),
        runtime=minutes(per_mb=0.05),
    params:
        settings=lambda w: w.settings,
        method_code=lambda w: code_digest(w.settings.module_file()),
        direction=lambda w: w.direction,
        pivots=pivots,
        entries=setting("entries"),
        seed=lambda w: list(w.seed),
        gold=lambda w: list(w.gold),
        marks=marks,
    script:
        "../scripts/extract_lexicon.py"


# Through a pivot


use rule extract_lexicon as pivot_context with:
    input:
        **per_language(vocabulary=vocabulary, counts=COUNTS, **PIVOT_UNITS),
    wildcard_constraints:
        method="pivot-context",


use rule pivot_context as pivot_multiword with:
    wildcard_constraints:
        method="pivot-multiword",


use rule pivot_context as constituent with:
    wildcard_constraints:
        method="constituent",


use rule pivot_context as extended_pivot with:
    wildcard_constraints:
        method="extended-pivot",


use rule extract_lexicon as triangulation with:
    input:
        **per_language(vocabulary=vocabulary, links=LINKS, **PIVOT_UNITS),
    wildcard_constraints:
        method="triangulation",


use rule extract_lexicon as dictionary_pivot with:
    input:
        **per_language(vocabulary=vocabulary, dictionary=DICTIONARY, links=LINKS, **PIVOT_UNITS),
    wildcard_constraints:
        method="dictionary-pivot",


# From comparable text


use rule extract_lexicon as context with:
    input:
        **per_language(vocabulary=vocabulary, text_units=TEXT_UNITS),
        seed=seed_files,
    wildcard_constraints:
        method="context",


use rule context as extended_context with:
    wildcard_constraints:
        method="extended-context",


use rule context as iterative_context with:
    wildcard_constraints:
        method="iterative-context",


use rule context as som with:
    wildcard_constraints:
        method="som",


# By embeddings


use rule extract_lexicon as shuffle_skipgram with:
    input:
        **per_language(
            vocabulary=vocabulary, parallel_units=PARALLEL_UNITS, joint_embedding=joint_embedding
        ),
    wildcard_constraints:
        method="shuffle-skipgram",


use rule extract_lexicon as ridge_mapping with:
    input:
        **per_language(
            vocabulary=vocabulary,
            parallel_units=PARALLEL_UNITS,
            joint_embedding=joint_embedding,
            embedding=embedding,
        ),
    wildcard_constraints:
        method="ridge-mapping",


use rule extract_lexicon as procrustes with:
    input:
        **per_language(vocabulary=vocabulary, embedding=embedding),
        seed=seed_files,
    wildcard_constraints:
        method="procrustes",


use rule extract_lexicon as bootstrap with:
    input:
        **per_language(vocabulary=vocabulary, parallel_units=PARALLEL_UNITS, embedding=embedding),
        seed=seed_files,
    wildcard_constraints:
        method="bootstrap",


use rule extract_lexicon as lexical_table with:
    input:
        **per_language(vocabulary=vocabulary, parallel_units=PARALLEL_UNITS),
        parallel_links=PARALLEL_LINKS,
    wildcard_constraints:
        method="lexical-table",


# For terminology


use rule extract_lexicon as kernel_xgboost with:
    input:
        **per_language(
            vocabulary=vocabulary,
            parallel_units=PARALLEL_UNITS,
            termhood=termhood,
            embedding=if_needed("embeddings", embedding),
            joint_embedding=if_needed("joint embedding", joint_embedding),
        ),
        seed=seed_files,
    wildcard_constraints:
        method="kernel-xgboost",


use rule kernel_xgboost as knrm with:
    wildcard_constraints:
        method="knrm",


use rule kernel_xgboost as term_cosine with:
    wildcard_constraints:
        method="term-cosine",


# The default method, on parallel corpora and on comparable text

RANKER_INPUTS = dict(
    **per_language(
        vocabulary=vocabulary,
        counts=COUNTS,
        links=LINKS,
        parallel_units=PARALLEL_UNITS,
        dictionary=DICTIONARY,
        encoding=encoding,
        bitexts=output_of(rules.clean_corpus.output.bitext, pair=pivot_pairs),
        **PIVOT_UNITS,
    ),
    joined_links=output_of(rules.join_segments.output.links, pivot=pivots),
    parallel_links=PARALLEL_LINKS,
    parallel_bitexts=output_of(rules.clean_corpus.output.bitext, pair=direct_pairs),
    parallel_tagged=output_of(
        tagged_text, language=lambda w: w.direction.target, pair=direct_pairs
    ),
)


use rule extract_lexicon as ranked with:
    input:
        **RANKER_INPUTS,
        model=ranker_model,
        seed=seed_files,
    wildcard_constraints:
        method="ranked",
        direction=direction_pattern("ranked", rule="ranked"),


use rule extract_lexicon as ranked_comparable with:
    input:
        **per_language(vocabulary=vocabulary, text_units=TEXT_UNITS, embedding=embedding),
        seed=seed_files,
    wildcard_constraints:
        method="ranked",
        direction=direction_pattern("ranked", rule="ranked_comparable"),
