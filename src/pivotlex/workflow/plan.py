"""A study as the rules see it: its settings, its review, and what it reads and makes."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

from pivotlex.corpus.exclusion import with_exclusions
from pivotlex.corpus.sources import files_of, path_of
from pivotlex.errors import InputError
from pivotlex.lexicon.stored_review import read_review
from pivotlex.report.inventory import Inventory
from pivotlex.settings.study import read_study
from pivotlex.workflow.graph import Graph, PlannedJob
from pivotlex.workflow.provenance import record_path


class Plan:
    def __init__(self, config: Mapping[str, Any]) -> None:
        self.configured = study = read_study(config)
        if not (
            study.directions or study.training or study.benchmarks or study.translation.directions
        ):
            raise InputError("the config names no `directions`, such as [ko-fr]")
        self.results = Path(study.output or f"results/{study.study}")
        self.study, self.excluded = with_exclusions(study, self.results)
        self.targets: list[str] = []
        self.add_targets([])
        if "{" in str(self.results):
            raise InputError("Snakemake cannot write to a folder with { in its name: rename it")
        self.record = record_path(study, self.results)
        self.review = read_review(self.study, self.results)
        self.graph = Graph(self.study, self.results)

    def add_targets(self, targets: Iterable[str]) -> list[str]:
        """Snakemake deletes a result before making it again, so none may be an input too."""
        paths = list(targets)
        written = {Path(path).resolve() for path in (str(self.results), *paths)}
        for *_, source in self.study.inputs():
            if not source.is_remote and path_of(source).resolve() in written:
                raise InputError(
                    f"{source.address} is an input, but this build writes there too: "
                    "copy it elsewhere, or choose another folder for the results"
                )
        self.targets += paths
        return paths

    def jobs(self, *rules: str) -> list[PlannedJob]:
        return [job for rule in rules for job in self.graph.jobs[rule].values()]

    def user_files(self, but: str = "") -> list[str]:
        """Every file from outside the results that is read, unless only by the rule `but`."""
        jobs = self.jobs(*(self.graph.jobs.keys() - {but}))
        return sorted({path for job in jobs for path in self.graph.user_files(job)})

    @cached_property
    def inventory(self) -> Inventory:
        """Ask for it once every job that reads an input is planned."""
        used = {job.params["origin"].address for job in self.jobs("download_file")}
        used |= {str(file) for source in self.study.term_lists for file in files_of(source)}
        pairs = {job.wildcards.pair for job in self.jobs("clean_corpus")}
        used |= {*self.user_files("check_word_lists")}
        taggers = {
            job.wildcards.language: job.params["tagging"].backend for job in self.jobs("tag_text")
        }
        teachers = {
            job.wildcards.language: job.params["teacher_language"]
            for job in self.jobs("teach_tagger")
        }
        return Inventory(self.study, self.excluded, used, pairs, taggers, teachers)
