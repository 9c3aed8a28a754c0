# Lemmas and parts of speech. The `pair` of comparable text is its language twice, as in ko-ko.
# The `part` is `segments` by default, or `held_out` for the short messages that become gold lists.


# These are the longest jobs on one core, so they go early and shorter ones fill in beside them.
rule tag_text:
    input:
        segments=segments,
        model=tagger_model,
        language_data=language_data,
        shards=output_of(tagged_shard, shard=shard_numbers),
    output:
        tagged=directory(WORK / "tag_text/{pair}.{language}.{part}-{digest}"),
    log:
        LOGS / "tag_text/{pair}.{language}.{part}-{digest}.log",
    priority: 1
    resources:
        mem_mb=memory(2000, per_mb=6),
        runtime=minutes(per_mb=0.5),
        gpu=lambda w: int(
            STUDY.device != "cpu" and STUDY.tagging.backend_for(w.language) == "stanza"
        ),
    params:
        tagging=tagging,
        device=device,
    script:
        "../scripts/tag_text.py"


# A tagger that reads every word, such as Kiwi, takes a large corpus in shards, which tag_text joins.
use rule tag_text as tag_shard with:
    input:
        segments=segments,
        model=tagger_model,
        language_data=language_data,
    output:
        tagged=temp(directory(WORK / "tag_shard/{pair}.{language}.{part}.{shard}-{digest}")),
    log:
        LOGS / "tag_shard/{pair}.{language}.{part}.{shard}-{digest}.log",
    params:
        shard=lambda w: (w.shard, len(shard_numbers(w))),


# Words, lemmas, tags and term patterns for a language without a tagger, learned from a translation.
rule teach_tagger:
    input:
        segments=segments,
        parallel=output_of(segments, pair=teaching_pair),
        teacher=teacher_text,
        word_lists=word_list_files,
        language_data=language_data,
    output:
        tagged=directory(WORK / "teach_tagger/{pair}.{language}.{part}-{digest}"),
    log:
        LOGS / "teach_tagger/{pair}.{language}.{part}-{digest}.log",
    priority: 1
    resources:
        mem_mb=memory(2000, per_mb=10),
        runtime=minutes(per_mb=0.1),
    params:
        teacher_language=teacher_language,
        dictionaries=dictionaries,
        seeds=seeds_of_language,
        terms=wanted_terms,
    script:
        "../scripts/teach_tagger.py"


rule correct_tags:
    input:
        tagged=output_of(rules.tag_text.output.tagged),
        teacher=teacher_text,
    output:
        tagged=directory(WORK / "correct_tags/{pair}.{language}-{digest}"),
    log:
        LOGS / "correct_tags/{pair}.{language}-{digest}.log",
    priority: 1
    resources:
        mem_mb=memory(1000, per_mb=6),
        runtime=minutes(per_mb=0.005),
    params:
        teacher_language=teacher_language,
    script:
        "../scripts/correct_tags.py"


rule show_taught_tagger:
    input:
        tagged=lambda w: w.tagged,
    output:
        words=RESULTS / "taggers/{pair}/{language}.words.tsv",
        grammar=RESULTS / "taggers/{pair}/{language}.grammar.yaml",
    log:
        LOGS / "show_taught_tagger/{pair}.{language}.log",
    localrule: True
    resources:
        mem_mb=memory(500, per_mb=0),
    script:
        "../scripts/show_taught_tagger.py"
