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
from pivotlex.settings.corpora import Origin

CATALOGUE = {"share/locale/ko/LC_MESSAGES/app.po": 'msgid "water"\nmsgstr "물"\n'}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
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
