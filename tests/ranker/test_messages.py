"""Short messages, from catalogues to the pairs that translators wrote."""

import polib

from pivotlex.alignment.messages import message_pairs
from pivotlex.corpus.bitext import clean_bitext
from pivotlex.corpus.dealing import Dealing
from pivotlex.corpus.short_messages import GOLD_MESSAGES, SHORT_MESSAGES
from pivotlex.settings.corpora import Cleaning, CorpusSource


def bitext(folder, code, programs, dealing=None):
    place = folder / code / "LC_MESSAGES"
    place.mkdir(parents=True)
    for number, messages in enumerate(programs):
        catalogue = polib.POFile()
        for key, translation in (messages | {"It rains all day here.": "Lala lili lulu."}).items():
            context, _, message = key.rpartition("|")
            catalogue.append(
                polib.POEntry(msgctxt=context or None, msgid=message, msgstr=translation)
            )
        catalogue.save(place / f"{number}.po")
    sources = [CorpusSource(path=str(folder / code))]
    clean_bitext(sources, ("en", code), Cleaning(), folder / f"{code}-en", dealing)
    return folder / f"{code}-en"


def pairs(folders, name=SHORT_MESSAGES):
    table = message_pairs(("fr", "nl"), {"en": [folder / name for folder in folders]}, [])
    return {
        (s, t): n for s, t, n in zip(table["source"], table["target"], table["count"], strict=True)
    }


def test_each_variant_is_counted_as_it_was_written(tmp_path):
    french = [
        {"Pears:": "Poires :", "Go up": "Vers le haut"},
        {"Pears": "Poires"},
        {"Pears": "Poires"},
    ]
    dutch = [{"Pears...": "Peren…", "Go up": "Omhoog"}, {"Pears": "Peren"}, {"Pears": "Peertjes"}]
    found = pairs([bitext(tmp_path, "fr", french), bitext(tmp_path, "nl", dutch)])
    assert found == {
        ("Poires", "Peren"): 2,
        ("Poires", "Peertjes"): 1,
        ("Vers le haut", "Omhoog"): 1,
    }


def test_contexts_sentences_and_untranslated_copies_are_not_paired(tmp_path):
    french = {
        "bird|Crane": "Grue cendrée",
        "Plum": "Prune",
        "Kiwi": "Kiwi vert",
        "%d figs": "%d figues",
    }
    dutch = {"machine|Crane": "Kraan", "Plum": "Plum", "Kiwi": "Kiwi", "%d figs": "%d vijgen"}
    folders = [bitext(tmp_path, "fr", [french]), bitext(tmp_path, "nl", [dutch, {"Plum": "Pruim"}])]
    assert pairs(folders) == {("Prune", "Pruim"): 1, ("Kiwi vert", "Kiwi"): 1}


def test_held_out_messages_are_gold_and_nothing_else(tmp_path):
    sides = {"fr": {"Plum": "Prune"}, "nl": {"Plum": "Pruim"}}
    folders = [bitext(tmp_path, c, [own], Dealing(gold_words=3)) for c, own in sides.items()]
    assert (pairs(folders), pairs(folders, GOLD_MESSAGES)) == ({}, {("Prune", "Pruim"): 1})


def test_dealt_corpora_share_what_their_ranges_share(tmp_path):
    def shared(name, *shares):
        sides = ({f"Fruit {n}": f"{code} vrucht {n}" for n in range(200)} for code in ("fr", "nl"))
        dealt = zip(("fr", "nl"), sides, shares, strict=True)
        long = {f"This is sentence {n} of the text.": f"Lala lili lulu {n}." for n in range(20)}
        return len(
            pairs(
                [bitext(tmp_path / name, c, [own | long], Dealing(share=s)) for c, own, s in dealt]
            )
        )

    assert shared("none", (0, 0.5), (0.5, 1)) == 0
    assert 70 < shared("some", (0, 0.75), (0.25, 1)) < 130
