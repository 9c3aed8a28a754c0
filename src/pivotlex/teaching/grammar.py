"""The learned term patterns, which are kept beside a taught text."""

from pathlib import Path
from typing import Any

import yaml

from pivotlex.settings.files import read_config
from pivotlex.settings.languages import Language, language

GRAMMAR, WORDS = "grammar.yaml", "words.tsv"


def save_grammar(grammar: dict[str, Any], tagged: Path) -> None:
    text = yaml.safe_dump(grammar, allow_unicode=True, sort_keys=False, default_flow_style=None)
    (tagged / GRAMMAR).write_text(text, "utf-8")


def language_of(tagged: Path, code: str) -> Language:
    """With the term patterns that were learned for this text, if any were."""
    learned = read_config(tagged / GRAMMAR) if (tagged / GRAMMAR).exists() else {}
    return Language.model_validate(dict(language(code)) | learned)
