"""Plans a step as rounds of shards. The step's own job then only gathers them."""

import re
from collections.abc import Iterable, Mapping

from pivotlex.corpus.sources import files_of
from pivotlex.settings.corpora import Source
from pivotlex.workflow.resources import unpacked_size
from pivotlex.workflow.steps import Inputs, Steps

Rounds = Mapping[str, int]
"""The jobs of each round, in order. The names are those that the stage gives to `Shards`."""

_DIGEST = re.compile("-[0-9a-f]{12}$")


def text_megabytes(sources: Iterable[Source]) -> float:
    """An estimate will do, as no result depends on it.

    A download counts for nothing, or else the plan would change once it is there.
    """
    files = [file for source in sources if not source.is_remote for file in files_of(source)]
    return sum(map(unpacked_size, files)) / 1e6


def scatter(
    steps: Steps, rule: str, key: str, inputs: Inputs, rounds: Rounds, **settings: object
) -> None:
    """Registers the step. Its shards are jobs of `RULE_shard`, which shares the rule's script."""
    done: dict[str, list[str]] = {}

    def add(key: str, **own: object) -> None:
        folders = [folder for each in done.values() for folder in each]
        steps.add(rule, key, {**inputs, "shards": folders}, **settings, rounds=done, **own)

    if max(rounds.values(), default=1) > 1:
        label, digest = _DIGEST.sub("", key), steps.digest(inputs, settings, rounds)
        for name, total in rounds.items():
            keys = [f"{label}.{name}.{number + 1}-{digest}" for number in range(total)]
            for number, own_key in enumerate(keys):
                add(own_key, shard={"round": name, "number": number, "total": total})
            done[name] = [steps.folder(f"{rule}_shard").format(key=each) for each in keys]
    add(key)
