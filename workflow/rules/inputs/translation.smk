# Input functions for translation. Their wildcards also have the `route` between the languages.

from pivotlex.settings.codes import Direction
from pivotlex.settings.translation import Cascade, SystemParts, TranslatedText
from pivotlex.translation.route import input_folder, plan_routes

TRANSLATION = STUDY.translation
ROUTES = plan_routes(plan.graph.defaults.connections)
INPUT_FOLDER = input_folder(TRANSLATION.input) if ROUTES and TRANSLATION.input else "inputs/none"


def direction_pair(w):
    return pair_of(*w.direction)


def dealt_messages(w, part):
    return resolve(rules.deal_messages.output[part], w, pair=w.route.pair)


def pairs_of(w, sources):
    return resolve(rules.read_pairs.output.pairs, w, sources=tuple(sources))


def training_pairs(w):
    if w.corpus == "pseudo":
        return resolve(rules.join_pseudo_corpus.output.pairs, w)
    if TRANSLATION.deal_messages:
        return dealt_messages(w, "first" if w.route.pair[0] in w.pair else "second")
    if w.route.tuning_sources(w.pair):
        return resolve(rules.clean_corpus.output.bitext, w)
    return resolve(rules.hold_out_pairs.output.training, w)


def tuning_pairs(w):
    """Real text, if there is any."""
    if sources := w.route.tuning_sources(w.pair):
        return pairs_of(w, sources)
    if TRANSLATION.deal_messages:
        return dealt_messages(w, "tuning")
    return resolve(rules.hold_out_pairs.output.tuning, w) if w.pair in w.route.pairs() else None


def tuning_set(w):
    """Without real pairs, the source side is machine-translated from the pivot."""
    if real := resolve(tuning_pairs, w, pair=direction_pair):
        return real
    pairs = resolve(tuning_pairs, w, pair=pair_of(w.route.pivot, w.direction.target))
    return synthetic(w, pairs, w.direction.target, shards=1)[0]


def test_sets(w):
    """By name."""
    w |= {"pair": w.route.pair}
    found = {"messages": dealt_messages(w, "test")} if TRANSLATION.deal_messages else {}
    return found | {source.label: pairs_of(w, [source]) for source in w.route.test_sources()}


def synthetic(w, pairs, real_language, shards):
    """Shards of the pairs, whose pivot side is translated into the route's other language."""
    (other,) = set(w.route.pair) - {real_language}
    own = dict(pairs=pairs, real_language=real_language, shard=list(range(1, shards + 1)))
    direction = Direction(w.route.required_pivot(), other)
    return resolve(rules.translate_pivot.output.pairs, w, direction=direction, shards=shards, **own)


def synthetic_shards(w):
    source, target = w.route.direction
    settings, found = TRANSLATION.pseudo_corpus, []
    for real in {"source-pivot": [source], "pivot-target": [target]}.get(
        settings.translate, w.pair
    ):
        pair = pair_of(real, w.route.required_pivot())
        pairs = resolve(training_pairs, w, pair=pair, corpus="real")
        found += synthetic(w, pairs, real, settings.shards)
    return found


def tagged_for_lemmas(w):
    """Some tagged text of the language, from which its words' lemmas and tags are read."""
    others = [*sorted(w.route.languages()), *(source.message_language for source in STUDY.corpora)]
    other = next(o for o in others if o != w.language and w.connections.corpora(w.language, o))
    return resolve(tagged_text, w, pair=pair_of(w.language, other), part="segments")


def language_models(w, corpus, table):
    settings, target, own = TRANSLATION.language_models, w.direction.target, direction_pair(w)

    def model(name, folder, text, over, order):
        values = dict(name=name, folder=folder, text=text, over=over, order=order)
        return resolve(rules.estimate_language_model.output.model, w, **values)

    # Every real corpus that has the target language gives a model, the system's own first.
    real = sorted(
        (pair for pair in w.route.pairs() if target in pair), key=lambda pair: pair != own
    )
    folders = resolve(rules.tokenise_corpus.output.corpus, w, pair=real, corpus="real")
    texts = [*zip(real, folders), *[("pseudo", corpus)] * (w.corpus == "pseudo")]
    models = [model(*text, target, "words", settings.word_order) for text in texts]
    if settings.classes != "none":
        models.append(model(*texts[0], target, settings.classes, settings.class_order))
    for source in (source for source in settings.arpa if source.language == target):
        models.append(resolve(rules.read_arpa.output.model, name=source.label, source=source))
    if w.direction in TRANSLATION.tuple_legs:
        models.append(model(w.direction, table, "tuples", "words", settings.tuple_order))
    return models


def untuned_system(w):
    corpus = resolve(rules.tokenise_corpus.output.corpus, w, pair=direction_pair)
    table = resolve(rules.extract_phrases.output.table, w)
    has_tuples = w.direction in TRANSLATION.tuple_legs
    return SystemParts(
        direction=w.direction,
        model="tuples" if has_tuples else "phrases",
        corpus=corpus,
        table=table,
        language_models=language_models(w, corpus, table),
        max_words=TRANSLATION.units.max_words,
        search=TRANSLATION.search.model_copy(update={"distortion_limit": 0} if has_tuples else {}),
    )


def tuned_system(w):
    weights = resolve(rules.tune_weights.output.weights, w)
    return untuned_system(w).model_copy(update={"weights": weights})


def pivot_system(w):
    system = resolve(tuned_system, w, corpus="real")
    search = system.search.model_copy(update={"beam": TRANSLATION.pseudo_corpus.beam})
    return system.model_copy(update={"search": search})


def systems_of(w):
    """The systems that a text passes through."""
    corpus = "pseudo" if w.strategy == "pseudo-corpus" else "real"
    return resolve(tuned_system, w, direction=w.route.legs(w.strategy), corpus=corpus)


def system_files(w):
    return [path for system in systems_of(w) for path in system.paths()]


def first_strategy(w):
    return w.route.strategies[0]


def glossary_uses(w):
    return [resolve(rules.read_glossary.output.uses, w)] if TRANSLATION.glossary else []


def route_wildcards(route):
    return plan.graph.defaults | {"route": route, "direction": route.direction}


def plan_translated_texts(route):
    w, folder = route_wildcards(route), RESULTS / "translations" / str(route.direction)

    def translated(output, name, pairs, scores):
        paths = resolve(output.translation, w, name=name, pairs=pairs, strategy=route.strategies)
        return TranslatedText(
            name, route.direction, pairs, dict(zip(route.strategies, paths)), scores
        )

    for name, pairs in test_sets(w).items():
        yield translated(
            rules.translate_text.output, name, pairs, f"{folder}/tests/{name}/scores.tsv"
        )
    if TRANSLATION.input:
        pairs = resolve(rules.read_input.output.pairs, w, name=TRANSLATION.input.label)
        scores = f"{folder}/{INPUT_FOLDER}/scores.tsv" if TRANSLATION.reference else None
        yield translated(rules.translate_input.output, "input", pairs, scores)


def translation_corpora():
    """Each one's languages, role and folder."""
    found = []
    for w in map(route_wildcards, ROUTES):
        corpora = [(pair, "real") for pair in w.route.pairs()]
        corpora += [(w.route.pair, "pseudo")] * ("pseudo-corpus" in w.route.strategies)
        for pair, corpus in corpora:
            own, role = w | {"pair": pair, "corpus": corpus}, corpus.replace("real", "training")
            found += [(pair, role, training_pairs(own)), (pair, "tuning", tuning_pairs(own))]
        found += [(w.route.pair, name, folder) for name, folder in test_sets(w).items()]
    return [corpus for corpus in dict.fromkeys(found) if corpus[-1]]
