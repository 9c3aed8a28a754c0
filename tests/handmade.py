"""Tagged text written by hand, so that a test needs no tagger."""

import re
from itertools import pairwise

from pivotlex.settings.languages import language
from pivotlex.settings.stages import TermIdentification
from pivotlex.tagging.text import Analysis, TaggedText
from pivotlex.terms.units import find_units


def tagged(lines):
    """Tokens are `form/TAG/lemma/stem/features`, by default a noun that is its own lemma.

    A `+` instead of a space joins two tokens that have no space between them.
    """
    texts, records = [], []
    for line in lines:
        text, tokens = "", []
        for gap, token in re.findall(r"([ +]?)([^ +]+)", line):
            form, tag, lemma, *rest = [*token.split("/"), "", "", "", ""][:5]
            text += gap.strip("+")
            tokens.append((len(text), Analysis(form, lemma or form, tag or "NOUN", *rest)))
            text += form
        texts.append(text)
        records.append(tokens)
    return TaggedText.collect(texts, records)


def units(lines, code="en", **settings):
    return find_units(tagged(lines), language(code), TermIdentification(**settings))


def records(text):
    analyses = text.analysis_list()
    return [[analyses[row] for row in text.tokens[a:b]] for a, b in pairwise(text.offsets)]


def written(text):
    """The lines that the tokens and their spacing spell."""
    forms = text.analyses["form"].to_numpy()[text.tokens]
    spelled = [" " * int(spaced) + form for spaced, form in zip(text.spaced, forms, strict=True)]
    bounds = zip(text.offsets, text.offsets[1:], strict=False)
    return ["".join(spelled[start:end]).strip() for start, end in bounds]
