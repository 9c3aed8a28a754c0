# From lexicons and gold lists to scores. One job takes all the `runs` that share their vocabularies.


rule score_lexicons:
    input:
        lexicons=lambda w: [run.lexicon for run in w.runs],
        vocabularies=lambda w: list(w.runs[0].vocabularies),
        gold=lambda w: files(gold_lists(w)),
    output:
        queries=WORK / "score_lexicons/{direction}-{digest}/queries.parquet",
        outcomes=WORK / "score_lexicons/{direction}-{digest}/outcomes.parquet",
        scores=WORK / "score_lexicons/{direction}-{digest}/scores.parquet",
    log:
        LOGS / "score_lexicons/{direction}-{digest}.log",
    localrule: True
    resources:
        mem_mb=memory(2000, per_mb=10),
    params:
        runs=lambda w: w.runs,
        gold=gold_lists,
        evaluation=evaluation,
    script:
        "../scripts/score_lexicons.py"


rule analyse_errors:
    input:
        outcomes=output_of(rules.score_lexicons.output.outcomes, runs=lambda w: w.runs),
        vocabularies=lambda w: list(w.runs[0].vocabularies),
        contexts=described_contexts,
        second_dictionary=lambda w: files(second_dictionary(w)),
    output:
        errors=WORK / "analyse_errors/{direction}-{digest}/errors.parquet",
        context_sizes=WORK / "analyse_errors/{direction}-{digest}/context_sizes.parquet",
    log:
        LOGS / "analyse_errors/{direction}-{digest}.log",
    localrule: True
    resources:
        mem_mb=memory(2000, per_mb=10),
    params:
        direction=lambda w: w.direction,
        methods=TERM_METHODS,
        second_dictionary=second_dictionary,
    script:
        "../scripts/analyse_errors.py"
