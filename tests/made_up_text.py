"""Parallel text in the scripts and the word order of real languages, with known translations."""

import random
from functools import cache

from planted import CONCEPTS, words
from wordfreq import top_n_list

# A phrase is one concept, or a term of two.
PHRASES = [(n,) for n in range(CONCEPTS)] + [(n, n + 37) for n in range(3, 83, 2)]
_TOPICS = [random.Random(topic).sample(PHRASES, 22) for topic in range(28)]
# The article, the word between phrases, and the word inside a term whose head comes first.
_LINKS = {"en": ("the", "with", ""), "fr": ("le", "et", "de")}
_LINKS |= {"es": ("el", "y", "de"), "ca": ("el", "i", "de")}


@cache
def _nouns(code):
    if code in _LINKS:
        return [word[:5] + "ment" for word in words(code)]
    # Their taggers split words that they do not know, so these are real ones, paired at random.
    real = [word for word in top_n_list(code, 3000)[500:] if len(word) == 2 and not word.isascii()]
    return real[:CONCEPTS]


def meanings(name, count):
    """Sentences as lists of phrases. Each keeps to a topic, whose first phrases are commonest."""
    rng = random.Random(name)
    weights = [rank**-1.3 for rank in range(1, len(_TOPICS[0]) + 1)]
    drawn = (rng.choices(rng.choice(_TOPICS), weights, k=rng.randint(3, 8)) for _ in range(count))
    return [list(dict.fromkeys(phrases)) for phrases in drawn]


def spell(phrase, code):
    return _joined(_phrase_tokens(phrase, code), code)


def sentence(phrases, code):
    return _joined(tokens(phrases, code), code).replace(" .", ".")


def tokens(phrases, code):
    """As `tiny_stanza` takes them. A translation now and then leaves a phrase out."""
    rng, found = random.Random(f"{phrases}{code}"), []
    for phrase in phrases[:1] + [each for each in phrases[1:] if rng.random() > 0.1]:
        *start, last = _phrase_tokens(phrase, code)
        if code in _LINKS:
            article, link, _ = _LINKS[code]
            found += [_token(link, "CCONJ")] * bool(found) + [_token(article, "DET"), *start, last]
        elif code == "ko":
            noun, particle = last[0], rng.choice(["도", "에서", "까지"])
            analysis = f"{noun}{particle}/{noun}+{particle}/NOUN/ncn+jxc"
            found += [*start, (noun + particle, [analysis])]
        else:
            found += [_token("和", "CCONJ")] * bool(found) + [*start, last]
    return [*found, _token(".", "PUNCT", "sf")]


def _phrase_tokens(phrase, code):
    nouns = [_token(_nouns(code)[concept], "NOUN", "ncn") for concept in phrase]
    inside = code in _LINKS and _LINKS[code][2]
    return [nouns[1], _token(inside, "ADP"), nouns[0]] if inside and len(nouns) == 2 else nouns


def _token(word, tag, xpos="x"):
    return word, [f"{word}/{word}/{tag}/{xpos}"]


def _joined(found, code):
    return ("" if code == "zh" else " ").join(spelling for spelling, _ in found)
