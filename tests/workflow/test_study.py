"""Studies under plain Snakemake: gold lists from catalogues, and training a model."""

import json
import zipfile
from importlib.util import find_spec

import polib
from planted import (
    PHRASE,
    PIVOT,
    SOURCE,
    TARGET,
    accuracy,
    answers,
    read,
    run,
    sentences,
    words,
    write_corpus,
)

from pivotlex.settings.locations import BUNDLE

DIRECTION = f"{SOURCE}-{TARGET}"


def snakemake(folder, config, *more):
    (folder / "study.json").write_text(json.dumps(config))
    arguments = ["--snakefile", BUNDLE / "Snakefile", "--configfile", "study.json", "--cores=2"]
    return run("snakemake", *arguments, *more, cwd=folder)


def test_short_messages_become_gold_and_leave_the_corpora(tmp_path):
    shared, short = sentences(0, 30), [[concept] for concept in range(PHRASE[0])]
    for code, seed in ((SOURCE, 1), (TARGET, 2)):
        catalogue, own, pivot = polib.POFile(), words(code), words(PIVOT)
        catalogue.metadata = {"Language": code, "Content-Type": "text/plain; charset=UTF-8"}
        for line in [*shared, *short, *sentences(seed, 600)]:
            message, translation = (" ".join(lexicon[c] for c in line) for lexicon in (pivot, own))
            catalogue.append(polib.POEntry(msgid=message, msgstr=translation))
        catalogue.save(tmp_path / f"{code}.po")
    config = {
        "study": "tiny",
        "directions": [DIRECTION],
        "corpora": [{"path": f"{code}.po", "message_language": PIVOT} for code in (SOURCE, TARGET)],
        "methods": ["pivot-context"],
        "messages": {"gold_words": 3, "disjoint_from": SOURCE},
        "figures": {"chapters": []},
    }
    snakemake(tmp_path, config)

    results = tmp_path / "results/tiny"
    gold, seed = (
        read(next(results.glob(f"work/list_messages/*/{n}.tsv"))) for n in ("words", "seed")
    )
    assert not set(gold["source"]) & set(seed["source"])
    assert dict(gold.to_numpy()) | dict(seed.to_numpy()) == answers()
    report = json.loads(
        next(results.glob(f"work/clean_corpus/*{TARGET}-*/report.json")).read_text()
    )
    assert (report["held_out"], report["set_aside"], report["kept"]) == (len(short), 30, 600)
    scores = read(results / "scores.tsv").query("gold == 'words' and metric == 'accuracy'")
    assert scores["value"].min() > 0.9
    assert "Nothing to be done" in snakemake(tmp_path, config).stderr


def tiny_encoder(folder):
    """A static encoder that gives a word and its translation the same vector."""
    import numpy as np
    from sentence_transformers import SentenceTransformer
    from sentence_transformers.sentence_transformer.modules import StaticEmbedding
    from tokenizers import Tokenizer, models, pre_tokenizers

    vocabulary = [*words(SOURCE), *words(TARGET), "?"]
    tokenizer = Tokenizer(models.WordLevel({word: n for n, word in enumerate(vocabulary)}, "?"))
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    vectors = np.random.default_rng(0).normal(size=(len(words(SOURCE)), 32)).astype(np.float32)
    weights = np.concatenate([vectors, vectors, vectors[:1]])
    SentenceTransformer(modules=[StaticEmbedding(tokenizer, weights)]).save(str(folder))
    return str(folder)


def test_a_retrained_model_ranks(tmp_path):
    """With the extra installed, the encoder also finds a word that no pivot connects."""
    has_encoder = find_spec("sentence_transformers") is not None
    ranked = {"encoder": tiny_encoder(tmp_path / "encoder")} if has_encoder else {}
    write_corpus(tmp_path / "left", (SOURCE, PIVOT), sentences(1, 600))
    write_corpus(tmp_path / "right", (TARGET, PIVOT), sentences(2, 600))
    pivot_side = tmp_path / f"right.{PIVOT}"
    pivot_side.write_text(pivot_side.read_text().replace(words(PIVOT)[0], "unconnected"))
    (tmp_path / "gold.tsv").write_text("".join(f"{s}\t{t}\n" for s, t in answers().items()))
    study = {"directions": [DIRECTION], "corpora": ["left", "right"], "ranked": ranked}
    snakemake(tmp_path, {"training": [study | {"gold": ["gold.tsv"]}]})
    model = tmp_path / "results/default/model"
    record = json.loads((model / "second.json").read_bytes())
    assert [each["direction"] for each in record["training"]] == [DIRECTION]

    snakemake(
        tmp_path,
        study | {"ranked": ranked | {"model": "results/default/model"}, "entries": {"top_k": 200}},
    )
    entries = read(tmp_path / f"results/default/lexicons/{DIRECTION}/ranked.tsv")
    assert accuracy(entries) > 0.95
    if has_encoder:
        assert words(TARGET)[0] in set(entries.loc[entries["source"] == words(SOURCE)[0], "target"])


def test_the_wheel_carries_the_workflow(tmp_path):
    run("hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=BUNDLE)
    carried = set(zipfile.ZipFile(next(tmp_path.glob("*.whl"))).namelist())
    patterns = ("Snakefile", "workflow/**/*.*", "resources/**/*.*", "envs/*", "profiles/*/*")
    needed = {f"pivotlex/bundle/{p.relative_to(BUNDLE)}" for n in patterns for p in BUNDLE.glob(n)}
    assert "pivotlex/bundle/resources/ranker/second.ubj" in needed
    assert needed <= carried
