"""Plans the steps from corpora to translations and their scores."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pivotlex.corpus.sources import offers, path_of
from pivotlex.errors import InputError
from pivotlex.settings.corpora import Source
from pivotlex.settings.study import Study
from pivotlex.settings.translation import Strategy
from pivotlex.translation.pairs import MOSES_NAME, TRANSLATION
from pivotlex.workflow.preparation import Preparation, plan_files
from pivotlex.workflow.steps import Steps
from pivotlex.workflow.translation_corpora import Corpora
from pivotlex.workflow.translation_systems import Systems


def plan_translation(prepared: Preparation) -> list[str]:
    """Registers the steps and returns the files to ask for."""
    steps, settings = prepared.steps, prepared.study.translation
    every = [Systems(Corpora(prepared, each)) for each in dict.fromkeys(settings.directions)]
    if not every:
        return []
    _check(every)
    scored: list[dict[str, Any]] = []
    targets = [path for systems in every for path in _translations(systems, scored)]
    if scored:
        folders = [f for text in scored for f in (text["pairs"], *text["translations"].values())]
        steps.add("score_translations", "scores", {"texts": folders}, texts=scored)
        targets.append(f"{steps.output}/translations/scores.tsv")
    if settings.tests or settings.deal_messages:
        corpora = list({str(c): c for systems in every for c in _corpora(systems)}.values())
        folders = sorted({corpus["folder"] for corpus in corpora})
        steps.add("describe_pairs", "corpora", {"pairs": folders}, corpora=corpora)
        targets.append(f"{steps.output}/translations/corpora.tsv")
    for model in sorted({model for systems in every for model in systems.trained_models}):
        if settings.language_models.write_arpa:
            name = Path(model).name.rpartition("-")[0]
            steps.add("write_arpa", name, {"model": model})
            targets.append(f"{steps.output}/translations/arpa/{name}.arpa")
    # Snakemake deletes a result before making it again.
    written = {Path(path).resolve() for path in targets}
    for source in filter(None, (settings.input, settings.reference)):
        if path_of(source).resolve() in written:
            raise InputError(f"{source.address} is where this call writes: copy it elsewhere first")
    return targets


def translations_of_input(study: Study, output: Path) -> list[Path]:
    if not study.translation.input:
        return []
    direction = study.translation.directions[0]
    systems = Systems(Corpora(Preparation(study, Steps(str(output))), direction))
    return [output / "translations" / f"{direction}/{name}.txt" for name in systems.strategies()]


def _check(every: list[Systems]) -> None:
    settings = every[0].settings
    if settings.reference and not settings.input:
        raise InputError("a reference needs the text that it translates: name it with --input")
    if len(every) > 1 and (settings.input or settings.glossary):
        raise InputError("`translation.input` and `translation.glossary` need a single direction")
    for source in settings.tune:
        if not any(systems.corpora.is_of_use(source) for systems in every):
            codes = ", ".join(every[0].corpora.languages())
            raise InputError(f"the tuning set {source.address} has no two of {codes}")
    for source in settings.tests:
        if not any(offers(source, systems.direction) for systems in every):
            raise InputError(f"the test set {source.address} has none of the directions")


def _translations(systems: Systems, scored: list[dict[str, Any]]) -> Iterator[str]:
    """Adds the texts that have a reference to `scored`."""
    steps, direction, strategies = systems.steps, systems.direction, systems.strategies()
    texts = {f"tests/{name}/": pairs for name, pairs in systems.corpora.tests().items()}
    if text := systems.settings.input:
        texts[""] = _input(systems, text)
    for place, pairs in texts.items():
        made = {strategy: _translated(systems, strategy, pairs) for strategy in strategies}
        for strategy, folder in made.items():
            yield _published(steps, f"{direction}/{place}{strategy}.txt", folder, TRANSLATION)
        if place or systems.settings.reference:
            name = Path(place).name or "input"
            scored.append({"name": name, "direction": str(direction), "pairs": pairs})
            scored[-1]["translations"] = made
    for strategy in strategies:
        yield from (system.weights for system in systems.chain(strategy))
    for code in direction if "pseudo-corpus" in strategies else ():
        name = f"{MOSES_NAME}.{code}"
        yield _published(steps, f"{direction}/corpus/{name}", systems.pseudo_corpus(), name)


def _input(systems: Systems, text: Source) -> str:
    reference = systems.settings.reference
    given = [text, reference] if reference else [text]
    for source in given:
        if not source.is_remote and not path_of(source).is_file():
            raise InputError(f"{source.address} is no file")
    return systems.steps.intermediate(
        "read_input",
        text.label,
        {"files": [file for source in given for file in plan_files(systems.steps, source)]},
        text=text,
        reference=reference,
        direction=systems.direction,
    )


def _translated(systems: Systems, strategy: Strategy, pairs: str) -> str:
    steps, settings, direction = systems.steps, systems.settings, systems.direction
    chain, terms = systems.chain(strategy), []
    if glossary := settings.glossary:
        inputs = {"files": [glossary.path]}
        terms.append(
            steps.intermediate(
                "read_glossary", str(direction), inputs, glossary=glossary, direction=direction
            )
        )
    return steps.intermediate(
        "translate_text",
        f"{direction}.{strategy}",
        {"pairs": pairs, "terms": terms, "systems": [p for each in chain for p in each.paths()]},
        systems=chain,
        cascade=settings.cascade if strategy == "cascade" else {},
    )


def _published(steps: Steps, key: str, folder: str, name: str) -> str:
    steps.add("publish_translation", key, {"folder": folder}, name=name)
    return f"{steps.output}/translations/{key}"


def _corpora(systems: Systems) -> Iterator[dict[str, Any]]:
    corpora, ends = systems.corpora, sorted(systems.direction)
    found: list[tuple[list[str], str, str | None]] = []
    for pair in corpora.pairs():
        found += [
            (pair, "training", corpora.training(*pair)),
            (pair, "tuning", corpora.tuning(*pair)),
        ]
    if "pseudo-corpus" in systems.strategies():
        found += [
            (ends, "pseudo", systems.pseudo_corpus()),
            (ends, "tuning", corpora.tuning(*ends)),
        ]
    found += [(ends, name, folder) for name, folder in corpora.tests().items()]
    for languages, role, folder in found:
        if folder:
            yield {"languages": languages, "role": role, "folder": folder}
