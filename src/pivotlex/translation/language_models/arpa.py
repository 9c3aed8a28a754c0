"""Language models as ARPA files."""

import math
import re
from pathlib import Path

import numpy as np

from pivotlex.errors import InputError
from pivotlex.formats.files import InputFile
from pivotlex.translation.language_models.ngrams import SPECIAL, LanguageModel, Ngrams

_SECTION = re.compile(r"\\(\d+)-grams:")
_FIELD = re.compile(r"[^ \t\r]+")
_UNLISTED = (-10.0, 0.0)
_Entries = dict[tuple[str, ...], tuple[float, float]]


def write_arpa(model: LanguageModel, path: Path) -> None:
    contexts, words, _, probabilities, backoffs = (column.tolist() for column in model.ngrams)
    names, orders = [""], [0]
    for context, word in zip(contexts[1:], words[1:], strict=True):
        names.append(f"{names[context]} {model.vocabulary[word]}".lstrip(" "))
        orders.append(orders[context] + 1)
    with path.open("w", encoding="utf-8") as file:
        file.write("\\data\\\n")
        file.writelines(f"ngram {n}={orders.count(n)}\n" for n in range(1, orders[-1] + 1))
        for node in range(1, len(names)):
            if orders[node] > orders[node - 1]:
                file.write(f"\n\\{orders[node]}-grams:\n")
            backoff = f"\t{backoffs[node]:.7g}" if orders[node] < orders[-1] else ""
            file.write(f"{probabilities[node]:.7g}\t{names[node]}{backoff}\n")
        file.write("\n\\end\\\n")


def read_arpa(file: InputFile) -> LanguageModel:
    entries = _read_ngrams(file)
    nodes = {ngram: node for node, ngram in enumerate(sorted(entries, key=len))}
    vocabulary = [ngram[0] for ngram in nodes if len(ngram) == 1]
    links = [(0, 0, 0)]
    for ngram in list(nodes)[1:]:
        if ngram[:-1] not in nodes or ngram[-1:] not in nodes:
            raise InputError(f"{file.name} has '{' '.join(ngram)}' but not the n-grams inside it")
        suffix = next(ngram[n:] for n in range(1, len(ngram) + 1) if ngram[n:] in nodes)
        links.append((nodes[ngram[:-1]], nodes[ngram[-1:]] - 1, nodes[suffix]))
    scores = np.array([entries[ngram] for ngram in nodes], np.float32)
    return LanguageModel(vocabulary, Ngrams(*np.array(links, np.int32).T.copy(), *scores.T.copy()))


def _read_ngrams(file: InputFile) -> _Entries:
    entries: _Entries = dict.fromkeys([(), *((word,) for word in SPECIAL)], _UNLISTED)
    order = 0
    for number, line in enumerate(file.lines(), 1):
        fields = _FIELD.findall(line)
        if order and fields == ["\\end\\"]:
            return entries
        if section := _SECTION.match(line.strip()):
            order = int(section[1])
        elif order and fields:
            try:
                probability, backoff = map(float, [fields[0], *(fields[order + 1 :] or ["0"])])
            except ValueError:
                probability = backoff = math.nan
            if len(fields) <= order or not math.isfinite(probability + backoff):
                raise InputError(f"{file.name}, line {number}: this is no {order}-gram with scores")
            entries[tuple(fields[1 : order + 1])] = probability, backoff
    raise InputError(f"{file.name} is no whole ARPA file: it lacks `\\1-grams:` or `\\end\\`")
