"""Which entries are enforced, for a system that knows 1,500 words."""

import random
from itertools import product

import pytest

from pivotlex.settings.translation import Glossary
from pivotlex.translation.glossary.enforcement import decide_uses
from pivotlex.translation.glossary.marking import GlossaryEntries
from pivotlex.translation.translator import translate_lines

WORDS = ["".join(letters) for letters in product("bcdfghjklmnp", repeat=3)][:1500]
"""From the commonest to the rarest. The corpus translates each by adding an `a`."""
UNKNOWN = [f"z{word}" for word in WORDS]
PREFERRED = '<termNote type="administrativeStatus">preferredTerm-admn-sts</termNote>'


@pytest.fixture(scope="module")
def system(train_on):
    rng, weights = random.Random(0), [1 / (rank + 5) for rank in range(len(WORDS))]
    lines = [rng.choices(WORDS, weights, k=5) for _ in range(6000)]
    endings = {"en": "", "ca": "a"}
    texts = {c: [" ".join(w + end for w in line) for line in lines] for c, end in endings.items()}
    return train_on(texts, "en", "ca")


@pytest.fixture
def uses(system, tmp_path):
    def decide(name, content, **settings):
        (tmp_path / name).write_text(content, encoding="utf-8")
        return decide_uses(Glossary(path=str(tmp_path / name), **settings), [system])

    return decide


def csv(sources, endings="o"):
    return "t.csv", "en,ca\n" + "".join(f"{s},{s}{end}\n" for s in sources for end in endings)


def concept(source, *targets):
    terms = "".join(f"<tig><term>{text}</term>{notes}</tig>" for text, notes in targets)
    return (
        f'<termEntry><langSet xml:lang="en"><tig><term>{source}</term></tig></langSet>'
        f'<langSet xml:lang="ca">{terms}</langSet></termEntry>'
    )


def tbx(sources, notes="", more=""):
    body = "".join(concept(source, (f"{source}o", notes)) for source in sources)
    return "t.tbx", f"<martif><text><body>{body}{more}</body></text></martif>"


GENERAL_DICTIONARIES = {
    "whole": csv(WORDS + UNKNOWN),
    "whole, as TBX": tbx(WORDS),
    "whole, all preferred": tbx(WORDS, PREFERRED),
    "content words, as TBX": tbx(WORDS[50:]),
    "a sample": csv((WORDS[50:] + UNKNOWN)[::10]),
    "basic vocabulary": csv(WORDS[:40]),
    "short, with many senses": csv(WORDS[50:60] + UNKNOWN[:100], "oui"),
}
TERMBASES = {
    "short": csv(WORDS[:2] + WORDS[50:200]),
    "short, with synonyms": csv(WORDS[50:70], "ou"),
    "long, of rare terms": csv(WORDS[50:70] + UNKNOWN),
    "long, in the corpus's words": csv(WORDS[50:500], "a"),
    "long, mostly of phrases": csv(WORDS[50:200] + [f"{word} {word}" for word in WORDS[:300]]),
    "long, as TBX": tbx(WORDS[50:500]),
}


@pytest.mark.parametrize("name", GENERAL_DICTIONARIES)
def test_a_general_dictionary_changes_no_known_word(name, uses, system):
    found, lines = uses(*GENERAL_DICTIONARIES[name]), WORDS[:100]
    assert set(found["reason"]) == {"general dictionary"}
    assert translate_lines(lines, [system], terms=GlossaryEntries.of(found)) == [
        f"{w}a" for w in lines
    ]


@pytest.mark.parametrize("name", TERMBASES)
def test_a_termbase_is_enforced(name, uses):
    assert set(uses(*TERMBASES[name])["use"]) == {"enforced"}


def test_a_general_dictionary_translates_unknown_words_and_can_be_enforced(uses, system):
    for settings, wanted in (({}, "bbba zbbbo"), ({"enforce_from": 0}, "bbbo zbbbo")):
        terms = GlossaryEntries.of(uses(*csv(WORDS + UNKNOWN), **settings))
        assert translate_lines(["bbb zbbb"], [system], terms=terms) == [wanted]


def test_marked_terms_hold_inside_a_general_dictionary(uses):
    deprecated = PREFERRED.replace("preferred", "deprecated")
    marked = concept("bbb", ("old", deprecated), ("new", ""))
    marked += concept("bbc", ("other", ""), ("best", PREFERRED))
    assert GlossaryEntries.of(uses(*tbx(WORDS, more=marked))).enforced == {
        "bbb": "new",
        "bbc": "best",
    }


def test_an_exported_lexicon_keeps_its_reviewed_entries(uses):
    reviewed = concept("bbb", ("right", f"{PREFERRED}<note>reviewed</note>"))
    assert GlossaryEntries.of(uses(*tbx(WORDS, PREFERRED, reviewed))).enforced == {"bbb": "right"}
