"""Writes configuration.md from the settings classes: python docs/configuration.py"""

import ast
import inspect
import json
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

from pydantic_core import to_jsonable_python

from pivotlex.settings.base import Settings
from pivotlex.settings.corpora import CorpusSource
from pivotlex.settings.evaluation import GoldSource
from pivotlex.settings.study import Study, Sweep
from pivotlex.settings.translation import Glossary

INTRODUCTION = """\
# Configuration

A study is one YAML file. `snakemake` reads `config.yaml`, or in its place the file after
`--configfile`. `pivotlex build` starts from the defaults below, then applies `--config FILE`, its
options, and each `--set KEY=VALUE`. Relative paths start at the current folder. An unknown key is
an error. Downloads and tagger models go to the user's cache folder, or to `$PIVOTLEX_CACHE`.

`python docs/configuration.py` writes this page from the settings classes.
"""


def meanings(model: type) -> dict[str, str]:
    """The docstrings of a class's fields. Pydantic could read them, but at a cost to every job."""
    found = {}
    for each in reversed(model.__mro__):
        if issubclass(each, Settings):
            with suppress(OSError):  # A class that is made at run time has no source.
                for field, text in pairwise(ast.parse(inspect.getsource(each)).body[0].body):
                    if isinstance(field, ast.AnnAssign):
                        is_text = isinstance(text, ast.Expr)
                        found |= {field.target.id: text.value.value} if is_text else {}
    return found


def rows(model: type[Settings], prefix: str = "", skip=()) -> list[str]:
    plain, nested = [], []
    for name, field in model.model_fields.items():
        default = field.get_default(call_default_factory=True)
        if isinstance(default, Settings):
            nested += rows(type(default), f"{prefix}{name}.")
        elif name not in skip:
            shown = "" if field.is_required() else f"`{json.dumps(to_jsonable_python(default))}`"
            meaning = " ".join(meanings(model).get(name, "").split())
            plain.append(f"| `{prefix}{name}` | {shown} | {meaning} |")
    return plain + nested


def render() -> str:
    sections = {
        "Settings": rows(Study),
        "An item of `corpora`": rows(CorpusSource),
        "An item of `gold` or `seed`, beyond a corpus's address and reading": rows(
            GoldSource, skip=CorpusSource.model_fields
        ),
        "An item of `sweeps`": rows(Sweep),
        "`translation.glossary`": rows(Glossary),
    }
    head = "| Key | Default | Meaning |\n|---|---|---|\n"
    tables = (f"\n## {title}\n\n{head}" + "\n".join(own) + "\n" for title, own in sections.items())
    return INTRODUCTION + "".join(tables)


if __name__ == "__main__":
    Path(__file__).with_suffix(".md").write_text(render(), "utf-8")
