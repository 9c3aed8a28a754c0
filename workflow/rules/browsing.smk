# A direction's first lexicon, ready to be looked up, browsed and exported.


rule index_lexicon:
    input:
        lexicon=lambda w: w.run.lexicon,
        vocabulary=lambda w: w.run.vocabularies[0],
        termhood=every_termhood,
        bitexts=output_of(segments, language=both_in_direction, pair=entry_pairs),
        tagged=output_of(tagged_text, language=both_in_direction, pair=entry_pairs),
        units=output_of(
            rules.identify_terms.output.units, language=both_in_direction, pair=entry_pairs
        ),
        other_units=output_of(
            output_of(rules.identify_terms.output.units, language=partner),
            language=both_in_direction,
            pair=entry_pairs,
        ),
    output:
        database=RESULTS / "index/{direction}.sqlite",
    log:
        LOGS / "index_lexicon/{direction}.log",
    resources:
        mem_mb=memory(1500, per_mb=2),
        runtime=minutes(per_mb=0.005),
    params:
        sides=output_of(
            lambda w: (w.language, partner(w)), language=both_in_direction, pair=entry_pairs
        ),
        method=lambda w: w.run.method,
        min_count=setting("entries.min_count"),
        marks=marks,
    script:
        "../scripts/index_lexicon.py"


rule write_page:
    input:
        database=lambda w: w.database,
        figures=lambda w: list(w.figures),
        warnings=lambda w: warnings().folders,
    output:
        page=RESULTS / "pages/{direction}.html",
    log:
        LOGS / "write_page/{direction}.log",
    resources:
        mem_mb=memory(1500, per_mb=10),
        runtime=minutes(),
    params:
        warnings=lambda w: warnings(),
        private_folders=lambda w: user_folders(),
    script:
        "../scripts/write_page.py"


rule translate_term_list:
    input:
        database=lambda w: w.database,
    output:
        translated=RESULTS / "term-lists/{direction}/translated.csv",
        untranslated=RESULTS / "term-lists/{direction}/untranslated.csv",
    log:
        LOGS / "translate_term_list/{direction}.log",
    localrule: True
    resources:
        mem_mb=memory(1000, per_mb=10),
    params:
        terms=lambda w: TERMS_TO_TRANSLATE[w.direction.source],
    script:
        "../scripts/translate_term_list.py"
