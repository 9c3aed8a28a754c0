# The files behind each target.

from pivotlex.corpus.memos import checksum
from pivotlex.report.warnings import Warnings
from pivotlex.workflow.provenance import Record


def outputs(rule, w=None, **changes):
    return [resolve(output, w, **changes) for output in rule.output]


def main_runs(runs):
    """Each direction's lexicon by the first method."""
    return [run for run in runs if run.method in STUDY.methods[:1] and not run.variant]


def plan_checks():
    for w in (plan.graph.defaults | {"direction": direction} for direction in DIRECTIONS):
        if lists_to_check(w):
            yield from outputs(rules.check_word_lists, w)


def plan_identified_terms(runs):
    for run in main_runs(runs) if STUDY.terms.enabled else ():
        yield from outputs(
            rules.list_terms, **run.direction._asdict(), vocabularies=run.vocabularies
        )


def plan_taught_taggers():
    """The first of each language in each corpus. Sweeps may have more."""
    jobs = [job for job in plan.jobs("teach_tagger") if job.wildcards.part == "segments"]
    firsts = {(job.wildcards.pair, job.wildcards.language): job for job in reversed(jobs)}
    for (pair, code), job in sorted(firsts.items()):
        yield from outputs(rules.show_taught_tagger, pair=pair, language=code, tagged=job.output[0])


def plan_tables(tables):
    return outputs(rules.write_tables, exhibits=tuple(tables.values()))


def plan_figures(figures):
    for figure in figures:
        yield from outputs(rules.draw_figure, figure=figure.name, exhibits=(figure,))


def plan_translations(texts):
    for w in map(route_wildcards, ROUTES):
        yield from (each.weights for each in resolve(systems_of, w, strategy=w.route.strategies))
        yield from glossary_uses(w)
        if "pseudo-corpus" in w.route.strategies:
            yield from outputs(rules.write_pseudo_corpus, w, **w.direction._asdict())
        for strategy in w.route.strategies if TRANSLATION.input else ():
            yield f"{RESULTS}/translations/{w.direction}/{strategy}.txt"
    yield from (path for text in texts for path in text.translations.values())
    if any(text.scores for text in texts):
        yield from outputs(rules.score_translations)
    if ROUTES and (TRANSLATION.tests or TRANSLATION.deal_messages):
        yield from outputs(rules.describe_pairs)
    for job in plan.jobs("estimate_language_model") * TRANSLATION.language_models.write_arpa:
        model = job.output[0]
        yield from outputs(rules.write_arpa, name=Path(model).name.rpartition("-")[0], model=model)


def every_termhood(w):
    """That of every method's sources, the first method's first. Dictionaries alone give none."""
    source = plan.graph.defaults | {"direction": w.direction, "language": w.direction.source}
    methods = (with_method(source, name) for name in STUDY.methods)
    return list(dict.fromkeys(termhood(each) for each in methods if entry_pairs(each)))


def plan_browsing(runs, figures):
    """Plan it last, since a page repeats the warnings of all other jobs."""
    pictures, databases = tuple(str(path) for path in figures if path.endswith(".png")), {}
    for run in main_runs(runs):
        w = with_method(plan.graph.defaults | {"direction": run.direction}, run.method)
        output = rules.index_lexicon.output.database
        databases[run.direction] = resolve(output, w, run=run, needs=w.needs)
    for direction, database in databases.items():
        own = {"direction": direction, "database": database}
        yield from [database, *outputs(rules.write_page, **own, figures=pictures)]
        if TERMS_TO_TRANSLATE.get(direction.source):
            yield from outputs(rules.translate_term_list, **own)


def warnings():
    readers = ("clean_corpus", "clean_text", "read_dictionaries", "read_vectors", "read_pairs")
    jobs = plan.jobs(*readers, "check_word_lists")
    return Warnings(list(plan.inventory.warnings()), sorted(job.output[0] for job in jobs))


def user_folders():
    return sorted({f"{Path(file).parent}/" for file in plan.user_files() if "/" in file})


def provenance(w):
    first = [route_wildcards(route) for route in ROUTES[:1]]
    return Record(
        study=plan.configured,
        checksums={file: checksum(Path(file)) for file in plan.user_files()},
        downloads=[job.params["origin"] for job in plan.jobs("download_file")],
        review={str(each): plan.review.get(str(each), []) for each in DIRECTIONS},
        warnings=warnings(),
        systems={
            s: systems_of(each | {"strategy": s}) for each in first for s in each.route.strategies
        },
        results=sorted(path for path in plan.targets if not path.startswith(f"{WORK}/")),
    )
