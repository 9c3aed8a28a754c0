# Translations and their scores. A `strategy` chains one or two systems.


rule read_glossary:
    input:
        glossary=lambda w: [TRANSLATION.glossary.path],
        systems=output_of(system_files, strategy=first_strategy),
    output:
        uses=RESULTS / "translations/{direction}/glossary-use.tsv",
    log:
        LOGS / "read_glossary/{direction}.log",
    resources:
        mem_mb=memory(3000, per_mb=10),
        runtime=minutes(),
    params:
        glossary=TRANSLATION.glossary,
        systems=lambda w: resolve(systems_of, w, strategy=first_strategy),
    script:
        "../scripts/read_glossary.py"


rule translate_text:
    input:
        pairs=lambda w: w.pairs,
        systems=system_files,
        glossary=glossary_uses,
    output:
        translation=RESULTS / "translations/{direction}/tests/{name}/{strategy}.txt",
    log:
        LOGS / "translate_text/{direction}/tests/{name}/{strategy}.log",
    threads: 8
    resources:
        mem_mb=memory(3000, per_mb=10),
        runtime=minutes(),
    params:
        systems=systems_of,
        cascade=lambda w: TRANSLATION.cascade if w.strategy == "cascade" else Cascade(),
    script:
        "../scripts/translate_text.py"


# The latest input's translation is also at a path that scripts can count on.
use rule translate_text as translate_input with:
    output:
        translation=RESULTS / "translations/{direction}" / INPUT_FOLDER / "{strategy}.txt",
        latest=RESULTS / "translations/{direction}/{strategy}.txt",
    log:
        LOGS / "translate_input/{direction}/{strategy}.log",


TRANSLATED = [text for route in ROUTES for text in plan_translated_texts(route)]
SCORED = [text for text in TRANSLATED if text.scores]


rule score_translations:
    input:
        references=[text.pairs for text in SCORED],
        translations=[path for text in SCORED for path in text.translations.values()],
    output:
        scores=report(
            RESULTS / "translations/scores.tsv",
            caption="../report/translation_scores.rst",
            category="Translation",
            labels={"name": "scores"},
        ),
        by_text=[text.scores for text in SCORED],
    log:
        LOGS / "score_translations.log",
    resources:
        mem_mb=memory(2000, per_mb=10),
        runtime=minutes(),
    params:
        texts=SCORED,
    script:
        "../scripts/score_translations.py"


rule describe_pairs:
    input:
        pairs=lambda w: sorted({folder for *_, folder in translation_corpora()}),
    output:
        table=report(
            RESULTS / "translations/corpora.tsv",
            caption="../report/translation_corpora.rst",
            category="Translation",
            labels={"name": "corpora"},
        ),
    log:
        LOGS / "describe_pairs.log",
    resources:
        mem_mb=memory(2000, per_mb=10),
        runtime=minutes(),
    params:
        corpora=lambda w: translation_corpora(),
    script:
        "../scripts/describe_pairs.py"
