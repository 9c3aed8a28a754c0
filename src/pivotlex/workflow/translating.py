"""Plans the steps from corpora to translations and their scores."""

import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pivotlex.checksums import sha256
from pivotlex.corpus.sources import offers, path_of
from pivotlex.errors import InputError
from pivotlex.settings.base import digest
from pivotlex.settings.corpora import Source
from pivotlex.settings.locations import BUILD_HOME
from pivotlex.settings.paths import with_absolute_paths
from pivotlex.settings.study import Study
from pivotlex.settings.translation import Strategy
from pivotlex.translation.text.pairs import GLOSSARY, MOSES_NAME, TRANSLATION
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
        targets.append(_scores(steps, "scores", scored))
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
    glossary = Source(path=settings.glossary.path) if settings.glossary else None
    for source in filter(None, (settings.input, settings.reference, glossary)):
        if path_of(source).resolve() in written:
            raise InputError(f"{source.address} is where this call writes: copy it elsewhere first")
    return targets


def planned_systems(study: Study, output: Path) -> Systems:
    """The first direction's systems, where a launch puts them."""
    prepared = Preparation(with_absolute_paths(study), Steps(str(output.absolute())))
    return Systems(Corpora(prepared, study.translation.directions[0]))


def input_folder(text: Source) -> str:
    """Named after the content too, since different texts may have one name."""
    if not text.is_remote and not path_of(text).is_file():
        raise InputError(f"{text.address} is no file")
    content = digest(text.address) if text.is_remote else sha256(path_of(text))
    return f"inputs/{text.label}-{content[:8]}"


def remove_piped_text(output: Path) -> None:
    """Version 0.2.0 kept piped text, with copies and translations among its intermediates."""
    if (output / BUILD_HOME / "input").is_dir():
        for folder in ("work/read_input", "work/translate_text", f"{BUILD_HOME}/input"):
            shutil.rmtree(output / folder, ignore_errors=True)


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
    texts = {f"tests/{name}": pairs for name, pairs in systems.corpora.tests().items()}
    if text := systems.settings.input:
        texts[input_folder(text)] = _input(systems, text)
    for place, pairs in texts.items():
        kind, name = place.split("/")
        made = {strategy: _translated(systems, strategy, pairs) for strategy in strategies}
        for strategy, folder in made.items():
            yield _published(steps, f"{direction}/{place}/{strategy}.txt", folder, TRANSLATION)
            if kind == "inputs":  # The latest one is also at a path that scripts can count on.
                yield _published(steps, f"{direction}/{strategy}.txt", folder, TRANSLATION)
        if kind == "tests" or systems.settings.reference:
            name = name if kind == "tests" else "input"
            scored.append({"name": name, "direction": str(direction), "pairs": pairs})
            scored[-1]["translations"] = made
            yield _scores(steps, f"{direction}/{place}/scores", scored[-1:])
    for folder in glossary_folders(systems):
        yield _published(steps, f"{direction}/{GLOSSARY}", folder, GLOSSARY)
    for strategy in strategies:
        yield from (system.weights for system in systems.chain(strategy))
    for code in direction if "pseudo-corpus" in strategies else ():
        name = f"{MOSES_NAME}.{code}"
        yield _published(steps, f"{direction}/corpus/{name}", systems.pseudo_corpus(), name)


def _input(systems: Systems, text: Source) -> str:
    reference = systems.settings.reference
    given = [text, reference] if reference else [text]
    if reference and not reference.is_remote and not path_of(reference).is_file():
        raise InputError(f"{reference.address} is no file")
    return systems.steps.intermediate(
        "read_input",
        text.label,
        {"files": [file for source in given for file in plan_files(systems.steps, source)]},
        text=text,
        reference=reference,
        direction=systems.direction,
    )


def glossary_folders(systems: Systems) -> list[str]:
    """None or one. The first strategy's system judges the glossary for all of them."""
    if not (glossary := systems.settings.glossary):
        return []
    chain = systems.chain(systems.strategies()[0])
    inputs = {"files": [glossary.path], "systems": [p for each in chain for p in each.paths()]}
    label = str(systems.direction)
    return [
        systems.steps.intermediate("read_glossary", label, inputs, glossary=glossary, systems=chain)
    ]


def _scores(steps: Steps, key: str, texts: list[dict[str, Any]]) -> str:
    folders = [f for text in texts for f in (text["pairs"], *text["translations"].values())]
    steps.add("score_translations", key, {"texts": folders}, texts=texts)
    return f"{steps.output}/translations/{key}.tsv"


def _translated(systems: Systems, strategy: Strategy, pairs: str) -> str:
    steps, settings, direction = systems.steps, systems.settings, systems.direction
    chain, terms = systems.chain(strategy), glossary_folders(systems)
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
