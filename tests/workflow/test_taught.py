"""A build between two languages that have no tagger, one of them without spaces."""

import random

from planted import read, run

NOUNS = ["dog", "cat", "house", "tree", "river", "teacher"]
NOUNS += ["book", "table", "garden", "window", "horse", "apple"]
VERBS = ["sees", "likes", "finds", "wants"]
ZULU = [f"{a}{b}lo" for a in ("ba", "ki", "mu", "te") for b in ("sa", "ni", "gu", "de")]
LAO = [
    f"{a}{b}"
    for a, b in zip(
        ["ກາ", "ຄີ", "ງູ", "ຈາ", "ຊີ", "ດູ", "ຕາ", "ນີ", "ບູ", "ປາ", "ພີ", "ມູ", "ຍາ", "ລີ", "ວູ", "ສາ"],
        ["ຫີ", "ອູ", "ຮາ", "ກີ", "ຄູ", "ງາ", "ຈີ", "ຊູ", "ດາ", "ຕີ", "ນູ", "ບາ", "ປີ", "ພູ", "ມາ", "ຍີ"],
        strict=True,
    )
]


def write(folder, code, words, gap, function):
    rng = random.Random(code)
    clauses = sorted({(rng.randrange(12), rng.randrange(4), rng.randrange(12)) for _ in range(900)})
    english = (f"The {NOUNS[a]} {VERBS[v]} the {NOUNS[b]}.\n" for a, v, b in clauses)
    own = (gap.join([words[a], words[12 + v], function, words[b]]) + ".\n" for a, v, b in clauses)
    (folder / f"{code}-en.en").write_text("".join(english))
    (folder / f"{code}-en.{code}").write_text("".join(own), "utf-8")


def test_the_pivot_teaches_both_and_a_listed_function_word_is_no_stop_word(tmp_path):
    write(tmp_path, "zu", ZULU, " ", "zo")
    write(tmp_path, "lo", LAO, "", "ແຝ")
    (tmp_path / "terms.txt").write_text("zo\n")
    options = ["--corpus=zu-en", "--corpus=lo-en", "--terms=terms.txt", "--method=pivot-context"]
    done = run("pivotlex", "build", "zu", "lo", *options, "--cores=1", "-oout", cwd=tmp_path)
    assert "zu: taught by en" in done.stderr
    assert "en: spacy" in done.stderr
    best = read(tmp_path / "out/lexicons/zu-lo/pivot-context.tsv").query("rank == 1")
    assert dict(best[["source", "target"]].to_numpy()).items() >= set(zip(ZULU, LAO, strict=True))
    words = (
        read(tmp_path / "out/taggers/en-zu/zu.words.tsv").drop_duplicates("form").set_index("form")
    )
    assert words.loc[ZULU, "tag"].tolist() == ["NOUN"] * 12 + ["VERB"] * 4
    assert words.loc[ZULU[:12], "translation"].tolist() == NOUNS
    assert words.loc["zo", "tag"] != "NOUN"
    assert "stop word" not in (tmp_path / "out/term-lists/zu-lo/untranslated.csv").read_text()
