import shutil
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pyarrow as pa
import pytest
from handmade import records, written

from pivotlex.errors import InputError
from pivotlex.settings.codes import language_code
from pivotlex.settings.stages import Tagging
from pivotlex.tagging.tag import load_tagger, tag_lines
from pivotlex.tagging.text import Analysis

LINE = "le chats mange du pain ."
TOKENS = [
    (0, Analysis("le", "le", "DET")),
    (3, Analysis("chats", "chat", "NOUN")),
    (9, Analysis("mange", "manger", "VERB")),
    (15, Analysis("du", "de", "ADP")),
    (15, Analysis("", "le", "DET")),
    (18, Analysis("pain", "pain", "NOUN")),
    (23, Analysis(".", ".", "PUNCT")),
]


@pytest.fixture(autouse=True)
def server(stanza_models, tmp_path, monkeypatch):
    """Stands in for the one function through which Stanza reaches the network."""

    class Server:
        online = True

        def wait(self):
            pass

        def download(self, url, path, *_):
            if not self.online:
                raise ConnectionError("no network")
            name = url.partition(".invalid/")[2]
            if not name:
                self.wait()
            shutil.copyfile(stanza_models / (name or "resources.json"), path)

    monkeypatch.setenv("PIVOTLEX_CACHE", str(tmp_path / "cache"))
    fake = Server()
    monkeypatch.setattr("stanza.resources.common.download_file", fake.download)
    return fake


@pytest.fixture
def french(stanza_models, server):
    server.online = False
    return load_tagger("stanza", "fr", str(stanza_models))


def test_a_contraction_is_written_once(french):
    assert list(french([LINE])) == [TOKENS]


def test_one_record_a_line_across_batches(french, monkeypatch):
    monkeypatch.setattr("pivotlex.tagging.stanza_backend.BATCH_LINES", 2)
    lines = ["", " ", f"{LINE} {LINE}", LINE, "", "chat", "a" * 1500, "le\u2028port \u200b", LINE]
    found = list(french(iter(lines)))
    assert found[2] == TOKENS + [(start + len(LINE) + 1, analysis) for start, analysis in TOKENS]
    assert found[3] == found[-1] == TOKENS
    for line, tokens in zip(lines, found, strict=True):
        assert "".join("".join(a.form for _, a in tokens).split()) == "".join(line.split())
    assert list(french([])) == []


@pytest.mark.parametrize("student", [False, True])
@pytest.mark.parametrize(
    ("code", "lines", "lemmas"),
    [
        (
            "fr",
            [LINE, "le port donne le marché ."],
            ["le chat manger de le pain .", "le port donner le marché ."],
        ),
        (
            "ko",
            ["학생이 종지부를 먹었다 .", "사람이 역사를 공부한다 ."],
            ["학생 이 종지부 를 먹다 .", "사람 이 역사 를 공부하다 ."],
        ),
    ],
)
def test_lemmas_with_and_without_the_student(stanza_models, code, lines, lemmas, student):
    settings = Tagging(
        backend="stanza", stanza_models=str(stanza_models), student=student, sample_tokens=40
    )
    text = tag_lines(pa.array(lines * 15), code, settings)
    assert [" ".join(a.lemma for a in record) for record in records(text)] == lemmas * 15
    assert written(text) == lines * 15


def test_torch_gets_one_thread(stanza_models):
    import torch

    torch.set_num_threads(2)
    load_tagger("stanza", "ko", str(stanza_models))
    assert torch.get_num_threads() == 1


def test_two_jobs_download_at_once_and_the_cache_then_serves_offline(server, tmp_path):
    server.wait = Barrier(2, timeout=30).wait
    with ThreadPoolExecutor(2) as pool:
        taggers = list(pool.map(lambda _: load_tagger("stanza", "fr", None), range(2)))
    server.online = False
    taggers.append(load_tagger("stanza", "fr", None))
    assert [list(tagger([LINE])) for tagger in taggers] == [[TOKENS]] * 3
    assert len(list((tmp_path / "cache").rglob("*.pt"))) == 4


def test_a_damaged_download_is_fetched_again(tmp_path):
    load_tagger("stanza", "fr", None)
    next((tmp_path / "cache").rglob("pos/tiny.pt")).write_bytes(b"half")
    assert list(load_tagger("stanza", "fr", None)([LINE])) == [TOKENS]


def test_a_language_that_stanza_lacks():
    with pytest.raises(InputError, match=r"no tagger for 'zu'.*`plain`"):
        load_tagger("stanza", "zu", None)


def test_no_network(server):
    server.online = False
    with pytest.raises(InputError, match=r"'fr'.*no network.*check your connection"):
        load_tagger("stanza", "fr", None)


def test_a_cache_that_cannot_be_written_is_not_blamed_on_the_network(tmp_path):
    (tmp_path / "cache").touch()
    with pytest.raises(InputError, match="set PIVOTLEX_CACHE"):
        load_tagger("stanza", "fr", None)


@pytest.mark.parametrize("lost", ["resources.json", "fr/pos/tiny.pt"])
def test_a_given_folder_is_not_filled(stanza_models, tmp_path, lost):
    folder = shutil.copytree(stanza_models, tmp_path / "models")
    (folder / lost).unlink()
    with pytest.raises(InputError, match=r"stanza\.download\('fr'"):
        load_tagger("stanza", "fr", str(folder))
    assert not (folder / lost).exists()


@pytest.mark.parametrize(
    ("tag", "line", "model"),
    [
        ("kmr", "av", "kmr"),
        ("kpv", "ва", "kpv"),
        ("bxr", "уһан", "bxr"),
        ("no", "vann", "nb"),
        ("se", "čáhci", "sme"),
        ("zh", "这个国家", "zh-hans"),
        ("zh", "這個國家", "zh-hant"),
    ],
)
def test_each_language_gets_the_model_that_stanza_has_for_it(monkeypatch, tag, line, model):
    asked = []
    monkeypatch.setattr(
        "pivotlex.tagging.stanza_backend.stanza_tagger",
        lambda _, name, models, device: asked.append((name, device)) or (lambda lines: [[]]),
    )
    tag_lines(pa.array([line]), language_code(tag), Tagging(backend="stanza"), "cuda")
    assert asked == [(model, "cuda")]


def test_a_device_that_is_not_there_is_named(stanza_models):
    with pytest.raises(InputError, match="`device` cuda:99"):
        load_tagger("stanza", "fr", str(stanza_models), device="cuda:99")
