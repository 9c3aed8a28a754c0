# What a study asks for. Each of these rules is a target, as in `snakemake --cores 8 figures`.


rule check:
    input:
        plan.add_targets(plan_checks()),


rule lexicons:
    input:
        plan.add_targets(run.lexicon for run in RUNS),


rule taggers:
    input:
        plan.add_targets(plan_taught_taggers()),


rule terms:
    input:
        plan.add_targets(plan_identified_terms(RUNS)),


rule tables:
    input:
        plan.add_targets(plan_tables(TABLES)),


rule figures:
    input:
        plan.add_targets(plan_figures(FIGURES)),


rule model:
    input:
        plan.add_targets(plan_training()),


rule accuracy:
    input:
        plan.add_targets(plan_accuracy()),


rule translations:
    input:
        plan.add_targets(plan_translations(TRANSLATED)),


rule pages:
    input:
        plan.add_targets(plan_browsing(RUNS, rules.figures.input)),


rule record_provenance:
    input:
        results=plan.targets,
        models=lambda w: [job.output[0] for job in plan.jobs("fetch_model")],
        warnings=lambda w: warnings().folders,
    output:
        record=RESULTS / "provenance/{name}.json",
    log:
        LOGS / "record_provenance/{name}.log",
    localrule: True
    resources:
        mem_mb=memory(500, per_mb=0),
    params:
        record=provenance,
    script:
        "../scripts/record_provenance.py"


RECORD = resolve(rules.record_provenance.output.record, name=plan.record.stem)
