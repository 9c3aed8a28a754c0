# Input functions for the extractors. Their wildcards also have the method's `settings` and `needs`.

import re
from dataclasses import replace

from pivotlex.code_digest import code_digest
from pivotlex.evaluation.runs import Run
from pivotlex.ranker.settings import SHIPPED_MODELS
from pivotlex.settings.files import nested
from pivotlex.settings.study import override
from pivotlex.workflow.methods import THROUGH_PIVOTS, check_needs, signature, with_method

HAS_SEVERAL_LEXICONS = len(DIRECTIONS) * len(STUDY.methods) + len(STUDY.sweeps) > 1


def per_language(**inputs):
    return {
        f"{end}_{name}": output_of(function, language=attrgetter(f"direction.{end}"))
        for name, function in inputs.items()
        for end in ("source", "target")
    }


def if_needed(need, output):
    return lambda w: resolve(output, w) if need in w.needs else []


def both_in_direction(w):
    return list(w.direction)


def pivots(w):
    return w.connections.pivots(w.direction) if w.needs & THROUGH_PIVOTS else []


def pivot_pair(w):
    return pair_of(w.language, w.pivot)


def pivot_pairs(w):
    return [pair_of(w.language, pivot) for pivot in pivots(w)]


def direct_pairs(w):
    return [pair_of(*w.direction)] if w.connections.corpora(*w.direction) else []


def text_pairs(w):
    return [pair_of(w.language, other) for other in w.connections.text_partners(w.language)]


def entry_pairs(w):
    """Those of the corpora that give the method its entries in the language."""
    pairs = []
    if w.needs & {*THROUGH_PIVOTS, "dictionaries"}:
        pairs += [pair_of(w.language, pivot) for pivot in w.connections.pivots(w.direction)]
    if w.needs & {*THROUGH_PIVOTS, "parallel"}:
        pairs += direct_pairs(w)
    if "text" in w.needs or ("embeddings" in w.needs and not user_vectors(w)):
        pairs += text_pairs(w)
    return list(dict.fromkeys(pairs))


def made_from(w):
    found = sorted(resolve(partner, w, pair=entry_pairs))
    found += ["dictionaries"] * (w.needs == {"dictionaries"})
    return (*found, "vectors") if "embeddings" in w.needs and user_vectors(w) else tuple(found)


def vocabulary(w):
    return resolve(rules.merge_vocabulary.output.vocabulary, w, made_from=made_from)


def termhood(w):
    if w.study.background:
        if not resolve(every_pair, w, study=background, language=both_in_direction):
            raise InputError(f"the background has no {' or '.join(w.direction)} text")
    size = getattr(w.settings, "corpus_size", "tokens")
    return resolve(rules.measure_termhood.output.termhood, w, made_from=made_from, corpus_size=size)


def embedding(w):
    if user_vectors(w):
        return resolve(rules.read_vectors.output.embedding, w)
    partners = tuple(w.connections.text_partners(w.language))
    return resolve(rules.learn_embedding.output.embedding, w, made_from=partners)


def joint_embedding(w):
    pair = pair_of(*w.direction)
    return resolve(rules.learn_joint_embedding.output[pair.index(w.language)], w, pair=pair)


def encoding(w):
    if not (encoder := w.settings.encoder):
        return []
    return resolve(rules.encode_entries.output.encoding, w, made_from=made_from, encoder=encoder)


def ranker_model(w):
    if not (found := files_below(w.settings.model_folder())):
        raise InputError(f"`ranked.model` is {w.settings.model}, which is no model's folder")
    return [
        file for file in sorted({*found, *files_below(SHIPPED_MODELS)}) if file.endswith(".ubj")
    ]


def seed_files(w):
    """With the gold lists, whose words are left out of the seed."""
    return files([*w.seed, *w.gold])


def marks(w):
    return plan.review.get(str(w.direction), [])


def direction_pattern(method, rule):
    """A pattern for the directions in which the method is run by that rule."""
    fitted = (with_method(plan.graph.defaults | {"direction": d}, method) for d in DIRECTIONS)
    return "|".join(str(w.direction) for w in fitted if w.settings.rule_name() == rule) or "none"


def passed_on(w, *names):
    """Passes these values on to a job whose path does not show them."""
    return {name: getattr(w, name) for name in names}


def plan_runs():
    for direction in DIRECTIONS:
        for method in dict.fromkeys(STUDY.methods):
            yield plan_run(direction, method, {})
        for sweep in STUDY.sweeps:
            if direction in (sweep.directions or DIRECTIONS):
                yield from (plan_run(direction, sweep.method, each) for each in sweep.variants)


def plan_run(direction, method, variant):
    base, study = plan.graph.defaults | {"direction": direction}, STUDY
    for name, value in variant.items():
        key = name if "." in name else f"{method.replace('-', '_')}.{name}"
        study = override(study, nested(key, value))
    w = with_method(base | {"study": study}, method)
    # Snakemake cuts a wildcard at its commas when it hands a job to a cluster.
    name = re.sub(r"[^\w.+=-]", "_", "+".join(f"{key}={value}" for key, value in variant.items()))
    subfolder, rule = "sweeps" if variant else "lexicons", getattr(rules, w.settings.rule_name())
    return replace(run_of(w, rule, method, subfolder, name, lists_from=base), variant=variant)


def run_of(w, rule, method, subfolder, name, lists_from=None):
    """A sweep takes its seed and gold lists from the study that it changes."""
    seed = seed_lists(lists_from or w, w.needs)
    check_needs(method, w.needs, w.connections, w.direction, has_seed=bool(seed))
    own = passed_on(w, "settings", "needs") | {
        "method": method,
        "subfolder": subfolder,
        "variant": name and f".{name}",
        "seed": tuple(seed),
        "gold": tuple(gold_lists(lists_from or w) if seed else ()),
    }
    return Run(
        w.direction,
        method,
        {},
        signature(w.settings, w.study, marks(w)),
        resolve(rule.output.lexicon, w, **own),
        resolve(rule.output.details, w, **own),
        tuple(resolve(vocabulary, w, language=both_in_direction)),
    )
