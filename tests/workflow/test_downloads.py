"""The cache of downloads, as the workflow uses it."""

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
