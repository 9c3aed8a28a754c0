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


def seed_lists(prepared: Preparation, direction: Direction, needed: bool) -> list[SeedSource]:
    lists = given_lists(prepared.study, prepared.study.seed, direction)
    if prepared.study.messages.gold_words and (needed or prepared.study.messages.use_seed):
        lists.append(SeedSource(path=f"{_message_lists(prepared, direction)}/seed.tsv"))
    for gold in given_lists(prepared.study, prepared.study.gold, direction) if needed else ():
        if gold.share < 1:
            lists.append(SeedSource(**gold.model_dump(exclude={"name", "share"})))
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
    if len(pivots) == 1:
        shared, sides = pivots[0], [(code, pivots[0]) for code in direction]
    elif not pivots and (direct := prepared.sources(*direction)):
        shared, sides = direct[0].message_language, [(*direction,), direction[::-1]]
    else:
        shared, sides = "", []
    if not sides or shared not in sides[0]:
        raise InputError("`messages.gold_words` needs one pivot, or the messages' own language")
    inputs = {
        "bitexts": [prepared.bitext(*side) for side in sides],
        "units": [prepared.units(code, other, "held_out") for code, other in sides],
    }
    return prepared.steps.intermediate("list_messages", str(direction), inputs, pivot=shared)
