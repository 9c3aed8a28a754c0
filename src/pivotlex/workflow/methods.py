"""Fits a method to a study's inputs, and says which input is missing."""

from typing import Any

from pivotlex.corpus.connections import Connections
from pivotlex.corpus.memos import checksum
from pivotlex.corpus.sources import files_of
from pivotlex.errors import InputError
from pivotlex.settings.base import digest
from pivotlex.settings.codes import Direction
from pivotlex.settings.methods import Method, Need
from pivotlex.settings.study import Study
from pivotlex.workflow.graph import Wildcards
from pivotlex.workflow.provenance import VERSION

THROUGH_PIVOTS: set[Need] = {"pivots", "any corpora"}
_DATA = ("corpora", "texts", "background", "dictionaries", "vectors", "seed", "term_lists")
_STAGES = {"pivots", "cleaning", "messages", "tagging", "terms", "alignment", "entries"}


def with_method(wildcards: Wildcards, name: str) -> Wildcards:
    """Adds the method's `settings` and `needs`, and puts its term settings into the `study`."""
    study, available = wildcards.study, wildcards.connections.available(wildcards.direction)
    settings = study.method(name).variant_for(available)
    terms = settings.terms(study.terms, available)
    own = study if terms == study.terms else study.model_copy(update={"terms": terms})
    return wildcards | {"study": own, "settings": settings, "needs": settings.needs(available)}


def check_needs(
    name: str, needs: set[Need], connections: Connections, direction: Direction, has_seed: bool
) -> None:
    pair, available = " and ".join(direction), connections.available(direction)
    other_way = "; or join the dictionaries with --method dictionary-pivot" * available.dictionaries
    if needs & THROUGH_PIVOTS and not (available.pivots or available.parallel):
        raise InputError(f"the corpora do not connect {pair}: {connections.hint()}{other_way}")
    if "pivots" in needs and not available.pivots:
        raise InputError(f"{name} needs a pivot: name one with --via, or leave out --method")
    if "parallel" in needs and not available.parallel:
        raise InputError(f"{name} needs a corpus of {pair}: {connections.hint()}")
    if "dictionaries" in needs and not available.dictionaries:
        raise InputError(f"{name} needs dictionaries with a pivot: give two with --dictionary")
    for code in direction if "text" in needs else ():
        connections.text_partners(code)
    if "seed" in needs and not has_seed:
        raise InputError(
            f"{name} needs known pairs to start from: give some with --seed{other_way}"
        )


def signature(settings: Method, study: Study, marks: Any) -> str:
    """The method's settings, and a digest of the data and of the settings that all methods share.

    It is the same wherever the files are, and in whatever order they are given.
    """
    contents = (
        (name, source.address if source.is_remote else sorted(map(checksum, files_of(source))))
        for name, _, source in study.inputs()
        if name in _DATA
    )
    shared = study.model_dump(mode="json", include=_STAGES | {"embedding", "joint_embedding"})
    parts = [f"{name}:{value}" for name, value in settings if value is not None]
    inputs = digest(sorted(map(str, contents)), shared, marks)
    return "|".join([*parts, f"inputs:{inputs}", f"version:{VERSION}"])
