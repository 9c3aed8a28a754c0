"""Checks a trained lemmatiser's guesses against a dictionary and against the text itself."""

from collections import Counter
from dataclasses import replace

from pivotlex.settings.languages import Language
from pivotlex.tagging.plain import listed_lemmas
from pivotlex.tagging.text import Analysis, TaggedText, analysis_table, frequencies

_CHECKED_TAGS = ("NOUN", "VERB", "ADJ")
_INTRODUCED_SHARE = 0.15
_LEAST_PART = 4  # letters, of each part of a compound


def with_checked_lemmas(text: TaggedText, language: Language) -> TaggedText:
    analyses, lemma_of = text.analysis_list(), listed_lemmas(language)
    attested = {(each.form.lower(), each.tag) for each in analyses}
    singulars = Counter[str]()
    for word, count in zip(analyses, frequencies(text.tokens, len(analyses)).tolist(), strict=True):
        is_uninflected = word.form.lower() in (word.lemma.lower(), lemma_of(word.form).lower())
        if word.tag == "NOUN" and "Number=Sing" in word.features and is_uninflected:
            singulars[word.form.lower()] += count

    def listed(form: str, tag: str) -> str:
        """A compound is inflected as its last part is."""
        is_cased = language.spelling.noun_capitals and tag == "NOUN"
        last_cut = len(form) - _LEAST_PART if language.linking_letters and tag == "NOUN" else 0
        for cut in (0, *range(_LEAST_PART - 1, last_cut + 1)):
            part = form[cut:]
            lemma = lemma_of(part.capitalize() if is_cased else part.lower())
            if lemma and (lemma[0].isupper() == is_cased or not language.spelling.noun_capitals):
                return form[:cut] + (lemma.lower() if part[0].islower() else lemma)
        return ""

    def check(word: Analysis) -> Analysis:
        if word.tag not in _CHECKED_TAGS or not word.form:
            return word
        guess, found = word.lemma, listed(word.form, word.tag)
        is_used = (guess.lower(), word.tag) in attested
        if not found:
            is_nominative = "Number=Sing" in word.features and "Case=Nom" in word.features
            is_invented = word.tag == "NOUN" and is_nominative and not is_used
            return word._replace(lemma=word.form) if is_invented else word
        # The dictionary has one lemma for each form, and for a participle that is the verb.
        if word.tag == "ADJ":
            holds = guess.lower() != word.form.lower() and bool(listed(guess, word.tag))
        elif word.tag == "NOUN":
            holds = singulars[guess.lower()] > singulars[found.lower()]
        else:
            holds = is_used and listed(guess, word.tag).lower() == guess.lower()
        return word if holds else word._replace(lemma=found)

    text = replace(text, analyses=analysis_table(map(check, analyses)))
    return _without_false_nouns(text) if language.spelling.noun_capitals else text


def _without_false_nouns(text: TaggedText) -> TaggedText:
    """A label has a capital too. A noun that seldom has an article is the word in lower case."""
    table = text.analyses.assign(count=frequencies(text.tokens, len(text.analyses)))
    introduces = table["tag"].isin(["DET", "ADJ", "NUM"]).to_numpy()[text.tokens]
    table["introduced"] = frequencies(text.tokens[1:][introduces[:-1]], len(table))
    is_noun = table["tag"].isin(["NOUN", "PROPN"])
    uses = (
        table[is_noun].groupby(table["lemma"].str.lower())[["count", "introduced"]].transform("sum")
    )
    twins = table[
        table["tag"].isin(["VERB", "ADJ", "ADV", "ADP", "DET"]) & table["form"].str.islower()
    ]
    twins = twins.sort_values("count", kind="stable").drop_duplicates("form", keep="last")
    bare = table.loc[uses.index[uses["introduced"] < _INTRODUCED_SHARE * uses["count"]], "form"]
    found = twins.set_index("form").reindex(bare.str.lower()).set_axis(bare.index)
    found = found[found["count"] >= _INTRODUCED_SHARE * uses["count"][bare.index]]
    analyses = text.analyses.copy()
    analyses.loc[found.index, ["lemma", "tag"]] = found[["lemma", "tag"]]
    return replace(text, analyses=analyses)
