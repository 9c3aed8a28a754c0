"""The plan of a study: every step, and the files to ask Snakemake for."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from pivotlex.corpus.exclusion import with_exclusions
from pivotlex.corpus.memos import checksum
from pivotlex.corpus.sources import files_of
from pivotlex.errors import InputError
from pivotlex.lexicon.stored_review import read_review
from pivotlex.report.inventory import Inventory
from pivotlex.settings.base import digest
from pivotlex.settings.codes import Direction
from pivotlex.settings.corpora import Origin
from pivotlex.settings.files import nested
from pivotlex.settings.methods.pivot import Ranked
from pivotlex.settings.study import Study, override, read_study
from pivotlex.workflow.assessment import plan_assessment
from pivotlex.workflow.browsing import plan_browsing
from pivotlex.workflow.checks import plan_list_check, refuse_overwriting
from pivotlex.workflow.layouts import Layouts
from pivotlex.workflow.preparation import Preparation, files_below, plan_lists
from pivotlex.workflow.provenance import plan_provenance
from pivotlex.workflow.runs import Run
from pivotlex.workflow.scatter import scatter
from pivotlex.workflow.steps import VERSION, Inputs, Steps
from pivotlex.workflow.training import plan_training
from pivotlex.workflow.translating import plan_translation
from pivotlex.workflow.word_lists import given_lists, gold_lists, seed_lists


def _inputs_digest(study: Study, judged: object) -> str:
    """Of the data and the shared settings, wherever the files are and in whatever order."""
    contents = (
        (name, source.address if source.is_remote else sorted(map(checksum, files_of(source))))
        for name, _, source in study.inputs()
        if name
        in ("corpora", "texts", "background", "dictionaries", "vectors", "seed", "term_lists")
    )
    stages = {"pivots", "cleaning", "messages", "tagging", "terms", "alignment", "entries"}
    settings = study.model_dump(mode="json", include=stages | {"embedding", "joint_embedding"})
    return digest(sorted(map(str, contents)), settings, judged)


class Plan:
    def __init__(self, config: Mapping[str, Any]) -> None:
        study = given = read_study(config)
        if not (study.directions or study.training or study.translation.directions):
            raise InputError("the config names no `directions`, such as [ko-fr]")
        self.steps = Steps(study.output or f"results/{study.study}")
        study, excluded = with_exclusions(study, Path(self.steps.output))
        self.study, self.prepared = study, Preparation(study, self.steps)
        self.directions = list(dict.fromkeys(study.directions))
        self.review = read_review(study, Path(self.steps.output))
        self.runs = list(self._runs())
        self.targets = [run.lexicon for run in self.runs]
        self.targets += [*self._term_lists(), *self._assessment(), *plan_training(self.prepared)]
        self.targets += [*self._browsing(), *plan_translation(self.prepared)]
        self.targets += [
            check for each in self.directions for check in plan_list_check(study, self.steps, each)
        ]
        refuse_overwriting(study, self.steps.output, self.targets)
        self.inventory = self._inventory(excluded)
        readers = ("clean_corpus", "clean_text", "read_dictionaries", "read_vectors")
        folders = self.steps.folders(*readers, "check_word_lists", "read_pairs")
        warnings = {"planned": list(self.inventory.warnings()), "folders": folders}
        figures = [target for target in self.targets if target.endswith(".png")]
        private = {f"{Path(file).parent}/" for file in self.steps.user_files() if "/" in file}
        for run in self._main_runs():
            settings = {"figures": figures, "warnings": warnings, "private": sorted(private)}
            self.steps.add("write_page", str(run.direction), {"read": folders}, **settings)
        review = {str(each): self.review.get(str(each), []) for each in self.directions}
        self.record = plan_provenance(given, self.steps, self.targets, warnings, review)

    def _inventory(self, excluded: Mapping[Path, str]) -> Inventory:
        steps, wanted = self.steps, (file for s in self.study.term_lists for file in files_of(s))
        origins = (Origin(**each["origin"]) for each in steps.of_rule("download_file").values())
        used = {*steps.user_files("check_word_lists"), *map(str, wanted)}
        pairs = {tuple(each["languages"]) for each in steps.of_rule("clean_corpus").values()}
        return Inventory(self.study, excluded, used | {each.address for each in origins}, pairs)

    def _runs(self) -> Iterator[Run]:
        for direction in self.directions:
            for method in dict.fromkeys(self.study.methods):
                yield self._run(direction, method, {})
            for sweep in self.study.sweeps:
                if direction in (sweep.directions or self.directions):
                    yield from (self._run(direction, sweep.method, v) for v in sweep.variants)

    def _run(self, direction: Direction, method: str, variant: dict[str, Any]) -> Run:
        module = method.replace("-", "_")
        prepared = self.prepared
        for name, value in variant.items():
            changes = nested(name if "." in name else f"{module}.{name}", value)
            prepared = Preparation(override(prepared.study, changes), self.steps)
        settings, layouts = prepared.study.method(method), Layouts(prepared, direction)
        layouts.check(method, settings)
        if isinstance(settings, Ranked) and settings.model and not files_below(settings.model):
            raise InputError(f"`ranked.model` is {settings.model}, which is no model's folder")
        layout = layouts.layout(settings)
        needs_seed = "seed" in layouts.needs(settings)
        takes_seed = needs_seed or isinstance(settings, Ranked)
        seed = seed_lists(self.prepared, direction, needs_seed) if takes_seed else []
        if needs_seed and not seed:
            raise InputError(
                f"{method} needs known pairs to start from: give some with --seed"
                + layouts.other_way()
            )
        gold = gold_lists(self.prepared, direction) if seed else []
        inputs = {
            "prepared": layout.paths(),
            "word_lists": plan_lists(self.steps, [*seed, *gold]),
            "model": files_below(settings.model_folder()) if isinstance(settings, Ranked) else [],
        }
        # Snakemake cuts a wildcard at its commas when it hands a job to a cluster.
        changed = re.sub(r"[^\w.+=-]", "_", "+".join(f"{k}={v}" for k, v in variant.items()))
        key = (
            f"sweeps/{direction}/{method}.{changed}"
            if variant
            else f"lexicons/{direction}/{method}"
        )
        job = {"layout": layout, "limits": prepared.study.entries, "seed": seed, "gold": gold}
        job["judged"] = self.review.get(str(direction), [])
        scatter(
            self.steps,
            "extract_lexicon",
            key,
            inputs,
            layouts.ranking_rounds(settings),
            method=module,
            settings=settings,
            direction=direction,
            **job,
        )
        signature = [f"{name}:{value}" for name, value in settings if value is not None]
        signature += [
            f"inputs:{_inputs_digest(prepared.study, job['judged'])}",
            f"version:{VERSION}",
        ]
        return Run(
            direction,
            method,
            variant,
            "|".join(signature),
            f"{self.steps.output}/{key}.tsv",
            f"{self.steps.work}/details/{key}",
            layout.source_vocabulary,
            layout.target_vocabulary,
        )

    def _main_runs(self) -> list[Run]:
        """Each direction's lexicon by the first method."""
        return [r for r in self.runs if [r.method] == self.study.methods[:1] and not r.variant]

    def _browsing(self) -> Iterator[str]:
        for run in self._main_runs():
            judged = self.review.get(str(run.direction), [])
            yield from plan_browsing(self.prepared, run, judged)

    def _term_lists(self) -> Iterator[str]:
        for run in self._main_runs() if self.study.terms.enabled else ():
            vocabularies = (run.source_vocabulary, run.target_vocabulary)
            for code, vocabulary in zip(run.direction, vocabularies, strict=True):
                key = f"{run.direction}/{code}"
                self.steps.add("list_terms", key, {"vocabulary": vocabulary})
                yield f"{self.steps.output}/terms/{key}.tsv"

    def _assessment(self) -> list[str]:
        study, prepared = self.study, self.prepared
        gold = {direction: gold_lists(prepared, direction) for direction in self.directions}
        # The corpora's statistics are part of a study, and no use to a plain build.
        pairs = {
            (code, pivot)
            for direction in self.directions
            for pivot in prepared.pivots(direction)
            for code in direction
            if gold[direction]
        }
        second = [
            source.model_copy(update={"direction": direction})
            for direction in self.directions
            for source in given_lists(study, study.evaluation.second_dictionary, direction)
        ]
        return plan_assessment(
            self.steps,
            self.runs,
            gold,
            {pair: self._statistics(*pair) for pair in sorted(pairs)},
            {d: self._contexts(d) for d in self.directions if prepared.pivots(d)},
            study.evaluation.model_copy(update={"second_dictionary": second}),
            study.figures,
            study.data
            or ", ".join(sorted({source.label for source in (*study.corpora, *study.texts)})),
        )

    def _statistics(self, code: str, pivot: str) -> str:
        inputs: Inputs = {
            "bitext": self.prepared.bitext(code, pivot),
            "units": [self.prepared.units(code, pivot), self.prepared.units(pivot, code)],
        }
        label, languages = f"{code}-{pivot}", [code, pivot]
        folder = self.steps.intermediate("describe_corpus", label, inputs, languages=languages)
        return f"{folder}/statistics.json"

    def _contexts(self, direction: Direction) -> tuple[str, str]:
        settings = self.study.pivot_multiword
        layout = Layouts(self.prepared, direction).layout(settings)
        folder = self.steps.intermediate(
            "describe_contexts",
            str(direction),
            {"prepared": layout.paths()},
            layout=layout,
            association=settings.association,
        )
        return f"{folder}/source.parquet", f"{folder}/target.parquet"
