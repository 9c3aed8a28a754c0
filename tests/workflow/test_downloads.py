"""The cache of downloads, as the workflow uses it."""

import base64
import json
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

from planted import PIVOT, SOURCE, TARGET, run, sentences, write_corpus

from pivotlex.settings.locations import BUNDLE


def test_a_forced_rerun_offline_leaves_the_cache_alone(tmp_path, monkeypatch):
    monkeypatch.setenv("PIVOTLEX_CACHE", str(tmp_path / "cache"))
    write_corpus(tmp_path / "local", (TARGET, PIVOT), sentences(1, 20))
    (tmp_path / "remote.tsv").write_text(f"{SOURCE}\t{PIVOT}\nbaba dede\tkiki lolo\n")
    server = HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    remote = {
        "url": f"http://127.0.0.1:{server.server_port}/remote.tsv",
        "languages": [SOURCE, PIVOT],
    }
    config = {"directions": [[SOURCE, TARGET]], "corpora": ["local", remote]}
    (tmp_path / "study.json").write_text(json.dumps(config))

    def download():
        arguments = ["--snakefile", BUNDLE / "Snakefile", "--configfile", "study.json", "--cores=1"]
        run("snakemake", *arguments, "--forceall", "--until", "download_file", cwd=tmp_path)
        return [path.stat().st_mtime_ns for path in tmp_path.glob("cache/downloads/*/remote.tsv")]

    first = download()
    server.shutdown()
    server.server_close()
    assert len(first) == 1
    assert download() == first


class Guarded(SimpleHTTPRequestHandler):
    def do_GET(self):
        login = "Basic " + base64.b64encode(b"me:hunter2").decode()
        if self.headers["Authorization"] == login and self.path.endswith("?token=opensesame"):
            super().do_GET()
        else:
            self.send_error(403)


def test_no_file_and_no_message_holds_a_url_s_password_or_token(tmp_path, monkeypatch):
    monkeypatch.setenv("PIVOTLEX_CACHE", str(tmp_path / "cache"))
    (tmp_path / "remote.tsv").write_text(f"{SOURCE}\t{TARGET}\nbaba dede\tkiki lolo\n")
    with HTTPServer(("127.0.0.1", 0), partial(Guarded, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://me:hunter2@127.0.0.1:{server.server_port}/remote.tsv?token=opensesame"
        corpora = f"--set=corpora=[{{url: '{url}', languages: [{SOURCE}, {TARGET}]}}]"
        arguments = ["build", SOURCE, TARGET, corpora, "--method=lexical-table", "-o", "out"]
        done = run("pivotlex", *arguments, cwd=tmp_path)
        server.shutdown()
    files = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert any(path.parent.name == "provenance" for path in files)
    for data in (done.stdout.encode(), done.stderr.encode(), *(p.read_bytes() for p in files)):
        assert b"hunter2" not in data
        assert b"opensesame" not in data


def test_a_home_that_cannot_be_written_to_is_named(tmp_path, monkeypatch):
    # Nothing can be made below a file, not even by root.
    (tmp_path / "home").touch()
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    for name in ("PIVOTLEX_CACHE", "XDG_CACHE_HOME"):
        monkeypatch.delenv(name, raising=False)
    write_corpus(tmp_path / "direct", (SOURCE, TARGET), sentences(1, 20))
    arguments = ["build", SOURCE, TARGET, "--corpus=direct", "--method=lexical-table", "-o", "out"]
    (message,) = run("pivotlex", *arguments, cwd=tmp_path, check=False).stderr.splitlines()
    assert "set PIVOTLEX_CACHE" in message
    monkeypatch.setenv("PIVOTLEX_CACHE", str(tmp_path / "cache"))
    assert "entries by lexical-table" in run("pivotlex", *arguments, cwd=tmp_path).stdout
