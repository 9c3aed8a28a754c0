"""The inflected forms that a text has, each with its base."""

import numpy as np
import pandas as pd

from pivotlex.hashing import hash_spans
from pivotlex.lexicon.keys import keyed
from pivotlex.settings.languages import Language
from pivotlex.tagging.text import TaggedText
from pivotlex.terms.candidates import tally


def attested_forms(text: TaggedText, analyses: pd.DataFrame, language: Language) -> pd.DataFrame:
    """`form` and `base`, as a loose key and a key. A form's commonest base comes first."""
    words = analyses[analyses["content"] & (analyses["count"] > 0)]
    tables = [words.assign(base=words[name]) for name in ("key", "singular")]
    if language.spaced:
        tables.append(_with_clitics(text, analyses))
    table = pd.concat([table[["form", "base", "count"]] for table in tables], ignore_index=True)
    table = table.sort_values("count", ascending=False, kind="stable")
    keys = {"form": language.spelling.loose_key, "base": language.spelling.key}
    forms = pd.DataFrame({name: keyed(table[name], key) for name, key in keys.items()})
    return forms[(forms["form"] != forms["base"]) & (forms["form"] != "")].drop_duplicates()


def _with_clitics(text: TaggedText, analyses: pd.DataFrame) -> pd.DataFrame:
    """Words with attached particles or articles, such as 학교에서 and l'école."""
    joins = text.attached(analyses["form"].str.contains(r"\pL").to_numpy())
    starts = np.flatnonzero(~joins[:-1] & joins[1:])
    sizes = np.flatnonzero(joins[:-1] & ~joins[1:]) + 1 - starts
    hashes = hash_spans(text.tokens, starts, sizes)
    _, examples, counts = tally(hashes)

    forms, keys, is_content = (analyses[name].tolist() for name in ("form", "key", "content"))
    rows = []
    for start, size, count in zip(starts[examples], sizes[examples], counts.tolist(), strict=True):
        run = text.tokens[start : start + size].tolist()
        if content := [index for index, token in enumerate(run) if is_content[token]]:
            written = [forms[token] for token in run]
            base = "".join(written[content[0] : content[-1]]) + keys[run[content[-1]]]
            rows.append(("".join(written), base, count))
    table = pd.DataFrame(rows, columns=["form", "base", "count"])
    return table.astype({"form": "str", "base": "str", "count": np.int64})
