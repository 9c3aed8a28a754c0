"""Puts a term's head noun, and the words that agree with it, in the form that is cited."""

from typing import NamedTuple

import regex

from pivotlex.settings.languages import Language
from pivotlex.tagging.text import UNTAGGED

NOUNS = ("NOUN", "PROPN", UNTAGGED)


class Word(NamedTuple):
    form: str
    lemma: str
    singular: str
    tag: str
    features: str
    key: str
    content: bool
    cited: str
    is_verbal: bool
    """Whether its lemma is a verb's, as a tagger makes a participle's."""
    gender: str
    """That of the cited form, or `Plur`. Empty if it is not known."""


def head_of(run: list[Word], language: Language) -> int:
    size = _head_group_size(run) if language.head == "first" or language.plurals else len(run)
    nouns = [index for index in range(size) if run[index].tag in NOUNS] or [0]
    return nouns[0 if language.head == "first" else -1]


def _head_group_size(run: list[Word]) -> int:
    return next((index for index, word in enumerate(run) if index and not word.content), len(run))


def in_the_singular(run: list[Word], forms: list[str], language: Language) -> list[str] | None:
    """For a language without cases. None if the singular cannot be told."""
    if all(word.singular == word.form for word in run):
        return forms
    head = run[head_of(run, language)]
    agreeing = run[: _head_group_size(run)] if language.head == "first" else [head]
    plural = [word for word in agreeing if word.form and word.singular != word.form]
    if not plural:
        return forms
    if head not in plural:
        # Either the head is invariable, or the plural belongs to another noun.
        is_invariable = head.form.endswith(tuple(end for end, _ in language.plurals))
        return None if is_invariable or any(word.tag not in NOUNS for word in plural) else forms
    if head.cited.lower() == head.form.lower() or not run[0].content:
        return None
    changed = list(forms)
    for index, word in enumerate(run):
        if word in plural:
            changed[index] = forms[index][0] + word.singular[1:]
        elif word in agreeing and word.tag != "NOUN" and word.form.endswith(head.form[-1]):
            return None
    return changed


def in_the_nominative(run: list[Word], forms: list[str], language: Language) -> list[str] | None:
    """For a language with rules of agreement. None if they do not cover the term."""
    head, changed = head_of(run, language), list(forms)
    if run[head].tag == "PROPN" or run[head].is_verbal:
        return forms if run[head].form == run[head].cited else None
    changed[head] = _cased_like(run[head].cited, forms[head])
    end = next((n for n in range(head + 1, len(run)) if run[n].tag != "ADJ"), len(run))
    # An adjective between two nouns belongs to the second.
    end = head if end < len(run) and run[end].tag in NOUNS else end
    rules = language.agreement.get(run[head].gender) or language.agreement.get("", ())
    for index in (index for index in range(end) if run[index].tag == "ADJ"):
        base = getattr(run[index], language.agreement_base)
        rule = next((rule for rule in rules if regex.search(rule[0], base)), None)
        if rule is None or (run[index].is_verbal and language.agreement_base == "lemma"):
            return None
        changed[index] = _cased_like(regex.sub(*rule, base, count=1), forms[index])
    return changed


def _cased_like(word: str, form: str) -> str:
    return (word[0].upper() if form[:1].isupper() else word[0].lower()) + word[1:]
