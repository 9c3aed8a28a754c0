# Links between words, and between units.


rule align_words:
    input:
        units=output_of(rules.identify_terms.output.units, language=both_in_pair),
    output:
        links=WORK / "align_words/{pair}-{digest}/links.npz",
    log:
        LOGS / "align_words/{pair}-{digest}.log",
    threads: 8
    resources:
        mem_mb=memory(1000, per_mb=1.5),
        runtime=minutes(per_mb=0.01),
    params:
        alignment=setting("alignment"),
    script:
        "../scripts/align_words.py"


rule link_units:
    input:
        units=output_of(rules.identify_terms.output.units),
        other_units=output_of(rules.identify_terms.output.units, language=partner),
        word_links=output_of(rules.align_words.output.links),
    output:
        links=directory(WORK / "link_units/{pair}.{language}-{digest}"),
    log:
        LOGS / "link_units/{pair}.{language}-{digest}.log",
    resources:
        mem_mb=memory(1000, per_mb=1.6),
        runtime=minutes(per_mb=0.005),
    params:
        flip=lambda w: w.language != w.pair[0],
    script:
        "../scripts/link_units.py"


# A source and a target segment with the same pivot text translate each other.
rule join_segments:
    input:
        bitexts=output_of(
            rules.clean_corpus.output.bitext, language=both_in_direction, pair=pivot_pair
        ),
        units=output_of(
            rules.identify_terms.output.units, language=both_in_direction, pair=pivot_pair
        ),
        direct_bitexts=output_of(rules.clean_corpus.output.bitext, pair=direct_pairs),
    output:
        links=directory(WORK / "join_segments/{direction}.{pivot}-{digest}"),
    log:
        LOGS / "join_segments/{direction}.{pivot}-{digest}.log",
    resources:
        mem_mb=memory(1000, per_mb=3),
        runtime=minutes(per_mb=0.005),
    params:
        alignment=setting("alignment"),
    script:
        "../scripts/join_segments.py"
