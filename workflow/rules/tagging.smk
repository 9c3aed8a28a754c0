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
    params:
        tagging=tagging,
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
