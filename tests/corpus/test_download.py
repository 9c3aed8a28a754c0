import base64
import hashlib
import io
import os
import tarfile
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
import zstandard

from pivotlex.corpus import download as downloads
from pivotlex.corpus.download import download, download_path, unpack_package
from pivotlex.errors import InputError
from pivotlex.settings.corpora import CorpusSource, Origin, without_secrets
from pivotlex.settings.study import read_study

CATALOGUE = {"share/locale/ko/LC_MESSAGES/app.po": 'msgid "water"\nmsgstr "물"\n'}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        self.server.login = self.headers.get("Authorization")
        body = self.server.files.get(self.path)
        fault = self.server.faults.pop() if self.server.faults else None
        if body is None or fault == "busy":
            self.send_error(503 if fault else 404)
            return
        self.send_response(200)
        self.send_header("Content-Length", len(body))
        self.send_header("Content-Type", "text/html" if self.path[-1] == "/" else "data/bytes")
        self.end_headers()
        self.wfile.write(body[:2] if fault == "cut" else body)

    def log_message(self, *arguments):
        pass


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setattr(downloads, "RETRY_WAITS", (0, 0))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.files, server.faults, server.asked = {"/file": b"content"}, [], []
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def tarred(files, mode="w"):
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode=mode) as archive:
        for name, text in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(text.encode())
            archive.addfile(member, io.BytesIO(text.encode()))
    return data.getvalue()


def test_a_download_is_retried_then_cached(server):
    server.faults = ["busy", "cut"]
    origin = Origin(url=f"{server.url}/file", sha256=hashlib.sha256(b"content").hexdigest())
    assert download(origin).read_bytes() == b"content"
    assert download(origin) == download_path(origin)
    assert len(server.asked) == 3


@pytest.mark.parametrize(
    ("name", "settings", "faults", "message", "requests"),
    [
        ("absent", {}, [], "404", 1),
        ("file", {}, ["cut"] * 3, "cannot download", 3),
        ("file", {"sha256": "0" * 64}, [], "has the checksum", 1),
    ],
)
def test_a_failure_leaves_nothing_behind(name, settings, faults, message, requests, server):
    server.faults = list(faults)
    origin = Origin(url=f"{server.url}/{name}", **settings)
    with pytest.raises(InputError, match=message):
        download(origin)
    assert list(download_path(origin).parent.iterdir()) == []
    assert len(server.asked) == requests


def test_the_first_checksum_is_recorded(server):
    origin = Origin(url=f"{server.url}/file")
    download(origin).unlink()
    server.files["/file"] = b"changed"
    with pytest.raises(InputError, match=r"has changed.*delete .*file\.sha256"):
        download(origin)


@pytest.mark.parametrize("sha256", [None, hashlib.sha256(b"content").hexdigest()])
def test_a_damaged_copy_in_the_cache_is_fetched_again(server, sha256):
    origin = Origin(url=f"{server.url}/file", sha256=sha256)
    download(origin).write_bytes(b"cont")
    assert download(origin).read_bytes() == b"content"


def test_an_archive_without_a_suffix(server, clean):
    server.files["/get?id=1"] = tarred({"news.ko": "물\n", "news.en": "water\n"}, "w:gz")
    url = f"{server.url}/get?id=1"
    assert clean({"url": url, "languages": ["ko", "en"]}).pairs() == {("물", "water")}
    with pytest.raises(InputError, match=r"no fr-en pair .languages found: en, ko"):
        clean({"url": url, "languages": ["fr", "en"]}, languages=("fr", "en"))


def test_an_opus_corpus(server, clean, monkeypatch):
    monkeypatch.setattr(downloads, "OPUS_URL", server.url + "/{name}/{pair}.zip")
    files = {"T.en-ko.ko": "물\n", "T.en-ko.en": "water\n", "T.en-ko.xml": "<cesAlign/>"}
    server.files["/T/v1/en-ko.zip"] = zipped(files | {"README": "Hi"})
    assert clean({"opus": "T/v1", "languages": ["ko", "en"]}).pairs() == {("물", "water")}


@pytest.fixture
def opus(server, monkeypatch):
    """Serves corpus T in these pairs. Each English side names the pair that it came from."""
    monkeypatch.setattr(downloads, "OPUS_URL", server.url + "/{name}/{pair}.zip")

    def serve(pairs):
        for pair in pairs.split():
            sides = {t: f"from {pair}" if t == "en" else "水 물 eau" for t in pair.split("-")}
            files = {f"T.{pair}.{tag}": text for tag, text in sides.items()}
            server.files[f"/T/v1/{pair}.zip"] = zipped(files | {f"T.{pair}.ids": "a\tb"})

    return serve


@pytest.mark.parametrize(
    ("written", "offered", "taken"),
    [
        ("zh_cn", "en-zh en-zh_cn en-zh_tw", "en-zh_cn"),
        ("zh-CN", "en-zh en-zh_cn", "en-zh_cn"),
        ("zh_cn", "en-zh_CN en-zh_TW", "en-zh_CN"),
        ("zh", "en-zh en-zh_cn", "en-zh"),
        ("zh", "en-zh_CN en-zh_HK en-zh_TW", "en-zh_CN"),
        ("zh", "en-zhs en-zht", "en-zhs"),
        ("zhs", "en-zhs en-zht", "en-zhs"),
        ("zh_TW", "en-zhs en-zht", "en-zht"),
        ("ja", "en-jp", "en-jp"),
        ("jp", "en-jp", "en-jp"),
        ("pt-BR", "en-pt en-pt_br", "en-pt_br"),
        ("tl", "en-fil en-tl", "en-tl"),
        ("ko-KR", "en-ko", "en-ko"),
        ("kor", "en-ko", "en-ko"),
        ("ee", "en-ee", "en-ee"),
        (False, "en-no", "en-no"),
    ],
)
def test_opus_spellings(written, offered, taken, opus, clean):
    opus(offered)
    source = CorpusSource(opus="T/v1", languages=[written, "en"])
    handed_on = source.model_dump(mode="json")
    ((_, english),) = clean(handed_on, languages=source.languages).pairs()
    assert english == f"from {taken}"


@pytest.mark.parametrize("written", ["zh_cn", "zh_HK", "pt_br", "fr_CA", "sr-Latn", "es"])
def test_no_other_variant_is_fetched(written, opus):
    opus("en-zh en-zh_tw en-pt en-fr en-sr en-es_AR")
    with pytest.raises(InputError, match="language variants"):
        download(Origin(opus="T/v1", languages=[written, "en"]))


def test_variants_are_cached_apart_and_locales_chooses_one(opus, clean):
    opus("en-zh en-zh_tw")
    for settings, taken in ({}, "en-zh"), ({"locales": ["zh_TW"]}, "en-zh_tw"):
        source = {"opus": "T/v1", "languages": ["zh", "en"], **settings}
        assert clean(source, languages=("en", "zh")).rows()[0]["en"] == f"from {taken}"


def test_what_version_0_2_cached_is_found(cache):
    origins = {
        Origin(opus="T/v1", languages=["ko", "en"]): "dd04e97c16d1/T-v1-en-ko.zip",
        Origin(url="http://127.0.0.1/a%20b.tsv"): "4e5821dc0742/a-b.tsv",
    }
    for origin, place in origins.items():
        assert download_path(origin) == cache / "downloads" / place


@pytest.mark.parametrize(
    "page",
    [
        b"<!doctype html>\n<p>Sorry, try later</p>",
        b"\xef\xbb\xbf\r\n<!-- portal\n -->\n<HTML lang=en><body>Sign in, please",
        b'<?xml version="1.0"?>\n<html xmlns="http://www.w3.org/1999/xhtml">',
        b"<script>location='/login'</script>",
        b"<h1>Down for repairs</h1>",
        "<html>\n<body>Sorry".encode("utf-16"),
        b"",
    ],
)
def test_a_web_page_is_refused_and_not_cached(page, server):
    origin = Origin(url=f"{server.url}/file")
    server.files["/file"] = page
    with pytest.raises(InputError, match="web page"):
        download(origin)
    assert list(download_path(origin).parent.iterdir()) == []
    server.files["/file"] = b"content"
    assert download(origin).read_bytes() == b"content"


@pytest.mark.parametrize(
    "data", [b"<html>Hi</html>\t<html>Salut</html>\n", b"<?xml version='1.0'?><tmx><body>"]
)
def test_data_that_starts_with_a_tag_is_no_web_page(data, server):
    server.files["/"] = data
    assert download(Origin(url=f"{server.url}/")).read_bytes() == data


def test_a_web_page_in_the_cache_is_replaced(server):
    origin, page = Origin(url=f"{server.url}/file"), b"<!DOCTYPE html><p>Sorry"
    path = download(origin)
    path.write_bytes(page)
    path.with_name("file.sha256").write_text(hashlib.sha256(page).hexdigest())
    assert download(origin).read_bytes() == b"content"


def test_secrets_reach_the_server_and_nothing_else(server, clean, cache, capsys):
    url = server.url.replace("//", "//ann:SECRET@") + "/c.tsv?token=SECRET"
    source = {"url": url, "languages": ["ko", "en"]}
    server.faults = ["cut", "busy", "busy"]
    with pytest.raises(InputError, match="cannot download") as failure:
        clean(source)
    server.files["/c.tsv?token=SECRET"] = "물\twater\n".encode()
    report = clean(source).report
    assert server.login == f"Basic {base64.b64encode(b'ann:SECRET').decode()}"
    assert clean(source | {"url": without_secrets(url)}).report == report
    assert "SECRET" not in str([failure.value, report, capsys.readouterr(), *cache.rglob("*")])
    download_path(Origin(url=url)).unlink()
    with pytest.raises(InputError, match="give the whole address again"):
        download(Origin(url=without_secrets(url)))


@pytest.mark.parametrize(
    "url",
    [
        "https://SECRET@127.0.0.1:81/a.tsv",
        "https://ann@work:SECRET@SECRET@127.0.0.1:81/a.tsv",
        "https://ann:SECRET/#?SECRET@127.0.0.1:81/a.tsv",
        "https://127.0.0.1:81/a.tsv?Signature=SECRET&by=a@SECRET#SECRET",
        "ftp://ann:SECRET@127.0.0.1:81/a.tsv",
    ],
)
def test_a_url_without_its_secrets(url):
    public = without_secrets(url)
    assert "://127.0.0.1:81/a.tsv?" in public
    assert without_secrets(public) == public
    with pytest.raises(InputError) as refusal:
        read_study({"corpora": [{"url": url}]})
    assert "SECRET" not in f"{public} {refusal.value}"


def test_queries_keep_downloads_apart():
    first, second = (Origin(url=f"http://127.0.0.1/get?id={n}") for n in (1, 2))
    assert first.address != second.address
    assert download_path(first) != download_path(second)


def test_a_cache_that_cannot_be_written(server, tmp_path, monkeypatch):
    (tmp_path / "home").touch()
    monkeypatch.setenv("PIVOTLEX_CACHE", str(tmp_path / "home" / "cache"))
    with pytest.raises(InputError, match="set PIVOTLEX_CACHE"):
        download(Origin(url=f"{server.url}/file"))


def test_a_wheel_comes_from_the_configured_index(server, clean, monkeypatch):
    for name in [name for name in os.environ if name.startswith("PIP_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("PIP_NO_CACHE_DIR", "1")
    monkeypatch.setenv("PIP_INDEX_URL", f"{server.url}/simple")
    wheel = "app-1.0-py3-none-any.whl"
    metadata = {
        "app-1.0.dist-info/METADATA": "Metadata-Version: 2.1\nName: app\nVersion: 1.0\n",
        "app-1.0.dist-info/WHEEL": "Wheel-Version: 1.0\n",
    }
    server.files["/simple/app/"] = f'<!DOCTYPE html><a href="/{wheel}">{wheel}</a>'.encode()
    server.files[f"/{wheel}"] = zipped(CATALOGUE | metadata | {"app/data.csv": "a,b"})
    assert clean({"package": "pypi:app==1.0"}).pairs() == {("물", "water")}


@pytest.mark.parametrize("place", ["linux-64/app-1.0-h1_0.conda", "noarch/app-1.0-h1_0.tar.bz2"])
def test_a_conda_package_is_read_and_unpacked(place, server, clean, monkeypatch):
    monkeypatch.setenv("CONDA_CHANNEL_ALIAS", server.url)
    inner = {"pkg-app-1.0-h1_0.tar.zst": zstandard.compress(tarred(CATALOGUE))}
    package = zipped(inner) if place.endswith("conda") else tarred(CATALOGUE, "w:bz2")
    server.files[f"/conda-forge/{place}"] = package
    settings = {"package": "conda-forge:app=1.0=h1_0"}
    assert clean(settings).pairs() == {("물", "water")}
    ((name, text),) = CATALOGUE.items()
    assert (unpack_package(Origin(**settings)) / name).read_text(encoding="utf-8") == text
