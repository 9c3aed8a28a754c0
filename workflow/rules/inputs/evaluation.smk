# Input functions for word lists, scores, figures and tables.

from collections import defaultdict

from pivotlex.report import exhibits
from pivotlex.report.exhibits.scope import TERM_METHODS, Scope
from pivotlex.settings.evaluation import GoldSource
from pivotlex.settings.study import SeedSource

DATA_NAME = STUDY.data or ", ".join(sorted({s.label for s in (*STUDY.corpora, *STUDY.texts)}))


def evaluation(w):
    return w.study.evaluation.model_copy(update={"second_dictionary": ()})


def user_seed(w):
    return w.study.lists_for(w.study.seed, w.direction)


def second_dictionary(w):
    return w.study.lists_for(w.study.evaluation.second_dictionary, w.direction)


def user_gold(w):
    return w.study.lists_for(w.study.gold, w.direction)


def lists_to_check(w):
    return [*user_seed(w), *user_gold(w), *second_dictionary(w), *STUDY.reviewed, *STUDY.term_lists]


def gold_lists(w):
    lists = user_gold(w)
    for name in ("words", "terms") if w.study.messages.gold_words else ():
        lists.append(GoldSource(path=resolve(rules.list_messages.output[name], w), name=name))
    return lists


def seed_lists(w, needs):
    if not needs & {"seed", "optional seed"}:
        return []
    lists, messages = user_seed(w), w.study.messages
    if messages.gold_words and ("seed" in needs or messages.use_seed):
        lists.append(SeedSource(path=resolve(rules.list_messages.output.seed, w)))
    for gold in user_gold(w) if "seed" in needs else ():
        if gold.share < 1:
            lists.append(SeedSource(**gold.model_dump(exclude={"name", "share"})))
    return lists


def shared_message_language(w):
    found, direct = w.connections.pivots(w.direction), w.connections.corpora(*w.direction)
    if len(found) == 1:
        return found[0]
    if found or not direct or direct[0].message_language not in w.direction:
        raise InputError("`messages.gold_words` needs one pivot, or the messages' own language")
    return direct[0].message_language


def message_pair(w):
    shared = shared_message_language(w)
    return pair_of(*w.direction) if shared in w.direction else pair_of(w.language, shared)


def described_contexts(w):
    w = with_method(w, TERM_METHODS[0])
    own = passed_on(w, "settings", "needs")
    return [resolve(output, w, **own) for output in rules.describe_contexts.output]


def read_by_exhibits(kind):
    return lambda w: sorted({path for each in w.exhibits for path in each.files.get(kind, [])})


def plan_exhibits(runs):
    """The figures, and the tables by their paths. Each comes with the files that it reads."""
    jobs = {direction: plan.graph.defaults | {"direction": direction} for direction in DIRECTIONS}
    gold = {direction: gold_lists(w) for direction, w in jobs.items() if gold_lists(w)}
    pivots_of = {direction: w.connections.pivots(direction) for direction, w in jobs.items()}
    # The corpora's statistics are part of a study, and no use to a plain build.
    sides = sorted({(code, pivot) for each in gold for pivot in pivots_of[each] for code in each})
    output = rules.describe_corpus.output.statistics
    statistics = [resolve(output, pair=pair_of(*side), language=side[0]) for side in sides]
    scope = Scope(
        runs=[run for run in runs if run.direction in gold],
        all_runs=runs,
        lists={each: list(dict.fromkeys(s.name for s in gold[each])) for each in gold},
        has_corpora=bool(statistics),
        with_contexts={direction for direction in DIRECTIONS if pivots_of[direction]},
        chapters=STUDY.figures.chapters,
        evaluation=evaluation(plan.graph.defaults),
    )
    batches, scored = defaultdict(tuple), defaultdict(list)
    for run in scope.runs:
        batches[run.direction, run.vocabularies] += (run,)
    for (direction, _), batch in batches.items():
        outputs = dict(rules.score_lexicons.output.items())
        if pivots_of[direction] and any(run.method in TERM_METHODS for run in batch):
            outputs.update(rules.analyse_errors.output.items())
        for kind, output in outputs.items():
            scored[kind].append((str(direction), resolve(output, jobs[direction], runs=batch)))

    def with_files(exhibit):
        found = {
            kind: [path for direction, path in scored[kind] if direction in exhibit.directions]
            for kind in exhibit.needs
        }
        found |= {"statistics": statistics} if "statistics" in found else {}
        return replace(exhibit, files=exhibit.files | found)

    tables = {path: with_files(table) for path, table in exhibits.tables(scope).items()}
    return list(map(with_files, exhibits.figures(scope))), tables


def table_labels(table):
    return {"name": table.name, "shows": table.caption.replace("``", "")}
