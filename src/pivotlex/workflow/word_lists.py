"""Plans a direction's gold and seed lists."""

from collections.abc import Sequence
from typing import TypeVar

from pivotlex.errors import InputError
from pivotlex.settings.codes import Direction
from pivotlex.settings.evaluation import GoldSource
from pivotlex.settings.study import SeedSource, Study
from pivotlex.workflow.preparation import Preparation

WordList = TypeVar("WordList", GoldSource, SeedSource)


def gold_lists(prepared: Preparation, direction: Direction) -> list[GoldSource]:
    lists = given_lists(prepared.study, prepared.study.gold, direction)
    if prepared.study.messages.gold_words:
        folder = _message_lists(prepared, direction)
        lists += [GoldSource(path=f"{folder}/{n}.tsv", name=n) for n in ("words", "terms")]
    return lists


def seed_lists(prepared: Preparation, direction: Direction) -> list[SeedSource]:
    lists = given_lists(prepared.study, prepared.study.seed, direction)
    if prepared.study.messages.gold_words and prepared.study.messages.use_seed:
        lists.append(SeedSource(path=f"{_message_lists(prepared, direction)}/seed.tsv"))
    return lists


def given_lists(study: Study, sources: Sequence[WordList], direction: Direction) -> list[WordList]:
    lists = []
    for source in sources:
        if not (source.direction or source.languages or len(study.directions) == 1):
            raise InputError(f"give {source.address} a `direction`: the study has several")
        named = set(source.languages or direction)
        if source.direction in (None, direction) and named >= set(direction):
            lists.append(source)
    return lists


def _message_lists(prepared: Preparation, direction: Direction) -> str:
    pivots = prepared.pivots(direction)
    if len(pivots) != 1:
        raise InputError("`messages.gold_words` needs exactly one pivot")
    inputs = {
        "bitexts": [prepared.bitext(code, pivots[0]) for code in direction],
        "units": [prepared.units(code, pivots[0], "held_out") for code in direction],
    }
    return prepared.steps.intermediate("list_messages", str(direction), inputs, pivot=pivots[0])
