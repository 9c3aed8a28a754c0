"""Runs the studies in resources/studies to their last figure, on stand-ins for their downloads."""

import argparse
import csv
import logging
import os
import re
import shutil
import subprocess
import sys
import threading
from contextlib import redirect_stdout
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import yaml
from made_up_text import meanings, tokens
from stand_ins import stand_in
from tiny_stanza import train_models

from pivotlex.settings.study import INNER_STUDIES, with_expanded_urls

ROOT = Path(__file__).parents[1]
STUDIES = ROOT / "resources" / "studies"
HOME = ROOT / "results" / "stand-ins"
SERVED, MODELS, CACHE = HOME / "served", HOME / "stanza", HOME / "cache"
STAND_IN_PAIR = re.compile(r"(ko|fr|es|zh|en)-(ko|fr|es|zh|en)")
SPACY_LANGUAGES = ("en", "fr", "es", "ca")

_SHARED_SPACE = ["figures/shared-space-ko-en.png", "tables/shared-space-variants.tsv"]
_BOOTSTRAP = [f"figures/bootstrap-{number}-*.png" for number in range(4, 8)]
_TERMINOLOGY = [f"figures/terminology-figure*-{number}-*.png" for number in range(6, 9)]
_THESIS_FIGURES = {3: range(4, 15), 4: range(5, 15), 5: range(5, 8), 6: range(2, 5)}
# What the docs promise of each study.
EXPECTED = {
    "accuracy": ["tables/accuracy.tsv"],
    "bilingual-skipgram": _SHARED_SPACE,
    "bootstrapping": _BOOTSTRAP,
    "embeddings-small": _SHARED_SPACE + _BOOTSTRAP,
    "ranker": [f"model/{s}.ubj" for s in ("first", "second", "composed", "dictionary")],
    "terminology": [*_TERMINOLOGY, "figures/terminology-figure-9-*.png"],
    "terminology-small": _TERMINOLOGY,
    "thesis": [
        *(f"figures/figure-{c}.{n}-*.png" for c, ns in _THESIS_FIGURES.items() for n in ns),
        *(f"figures/figure-5.{n}-5.{n + 2}-*.png" for n in range(8, 20, 3)),
        "tables/table-6.8-error-types.tsv",
        "tables/claims.tsv",
    ],
    "translation": ["translations/scores.tsv"],
    "translation-small": ["translations/scores.tsv"],
}


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


@cache
def serve(place):
    path = SERVED / place
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(stand_in(place))


def with_stand_ins(value, server):
    """The settings, with every download in them served from this machine."""
    if isinstance(value, list):
        return [with_stand_ins(item, server) for item in with_expanded_urls(value)]
    if not isinstance(value, dict):
        return value
    value = {key: with_stand_ins(item, server) for key, item in value.items() if key != "sha256"}
    registry, _, pin = value.get("package", "").partition(":")
    if "url" in value:
        place = value["url"].partition("://")[2]
        serve(place)
        value["url"] = f"{server}/{place}"
    elif "opus" in value:
        serve(f"opus/OPUS-{value['opus']}/moses/{'-'.join(sorted(value['languages']))}.txt.zip")
    elif registry == "pypi":
        serve(f"wheels/{pin.replace('-', '_').replace('==', '-')}-py3-none-any.whl")
    elif registry:
        serve(f"conda/{registry}/linux-64/{pin.replace('=', '-')}.conda")
    return value


def _with_stand_in_direction(study):
    """Leaves the study one direction that has stand-ins, and says whether it can run on them."""
    study["directions"] = [d for d in study["directions"] if STAND_IN_PAIR.fullmatch(d)][:1]
    return study["directions"] and "ranked" not in study


def scale_down(config):
    """Changes the settings that count on a large corpus or on a tagger's download."""
    tagging = config.setdefault("tagging", {})
    if "backend" not in tagging:
        tagging["backends"] = dict.fromkeys(
            SPACY_LANGUAGES, "plain" if "datasets" in config else "stanza"
        )
    # The student tags the rest, as it does of a real corpus.
    tagging |= {"stanza_models": str(MODELS), "sample_tokens": 3000}
    for name in INNER_STUDIES if "datasets" in config else ():
        studies = (config["datasets"][study["data"]] | study for study in config.get(name, []))
        config[name] = list({s["data"]: s for s in studies if _with_stand_in_direction(s)}.values())
    for name in ("embedding", "joint_embedding"):
        # Among so few words, every one is common enough to be thinned out.
        config.setdefault(name, {})["subsampling"] = 0
    variants = [variant for sweep in config.get("sweeps", []) for variant in sweep["variants"]]
    for settings in (config.get("som", {}), *variants):
        if "epochs" in settings:
            settings["epochs"] //= 100
    translation = config.get("translation", {})
    if "deal_messages" in translation:
        translation["deal_messages"] = 50
    elif translation:
        translation["tuning"] = {"held_out": 50}
    for source in translation.get("tune", []) + translation.get("tests", []):
        source["sample"] = 50


def run(name, server, cores):
    """Whether the study ends with all that it should make."""
    output, config_file, log = (HOME / f"{name}{suffix}" for suffix in ("", ".yaml", ".log"))
    shutil.rmtree(output, ignore_errors=True)
    text = (STUDIES / config_file.name).read_text("utf-8")
    if name == "accuracy":  # None of its languages has a stand-in.
        text = re.sub(r"\bru\b", "es", re.sub(r"\bja\b", "ko", text))
    config = with_stand_ins(yaml.safe_load(text), server)
    scale_down(config)
    config |= {"output": str(output), "data": "made-up stand-ins"}
    config_file.write_text(yaml.safe_dump(config))
    environment = os.environ | {
        "PIVOTLEX_CACHE": str(CACHE),
        "PIVOTLEX_OPUS_MIRROR": f"{server}/opus",
        "CONDA_CHANNEL_ALIAS": f"{server}/conda",
        "PIP_NO_INDEX": "1",
        "PIP_FIND_LINKS": f"{server}/wheels/",
        "no_proxy": "127.0.0.1",
    }
    command = [sys.executable, "-m", "snakemake", "--keep-going", "--cores", cores]
    command += ["--configfile", config_file]
    before = sum(os.times()[2:4])
    with log.open("w") as file:
        done = subprocess.run(command, cwd=ROOT, env=environment, stdout=file, stderr=file)
    minutes = (sum(os.times()[2:4]) - before) / 60
    faults = [f"failed, and {log} says why"] if done.returncode else list(faults_of(name, output))
    verdict = "; ".join(faults) or f"passed, in {output}"
    print(f"{name} ({minutes:.1f} CPU-minutes): {verdict}", flush=True)
    return not faults


def faults_of(name, output):
    for pattern in EXPECTED[name]:
        if not any(output.glob(pattern)):
            yield f"made no {pattern}"
    for path in (*output.glob("lexicons/*/*.tsv"), *output.glob("tables/*.tsv")):
        header, *rows = path.read_bytes().splitlines()
        # On planted text, a method may make no errors to list.
        if not rows and b"\terrors\t" not in header:
            yield f"{path} has no rows"
    # The translations are planted, so a study that finds none has misread its files.
    for path in output.glob("scores.tsv"):
        with path.open(encoding="utf-8") as file:
            rows = [r for r in csv.DictReader(file, delimiter="\t") if r["metric"] == "accuracy"]
        for direction in sorted({row["direction"] for row in rows}):
            if max(float(r["value"] or 0) for r in rows if r["direction"] == direction) < 0.5:
                yield f"no method finds half of the {direction} translations"


def train_taggers():
    sentences = meanings("treebank", 1000)
    treebanks = {code: [tokens(m, code) for m in sentences] for code in ("ko", *SPACY_LANGUAGES)}
    logging.disable(logging.WARNING)
    with redirect_stdout(None):
        train_models(treebanks, MODELS)


def main():
    names = sorted(path.stem for path in STUDIES.glob("*.yaml"))
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=names, metavar="STUDY")
    parser.add_argument("--cores", default="1")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - EXPECTED.keys():
        parser.error(f"EXPECTED in {__file__} does not say what {', '.join(unknown)} should make")
    shutil.rmtree(CACHE, ignore_errors=True)
    if not (MODELS / "resources.json").exists() and set(arguments.names) - {"accuracy", "ranker"}:
        train_taggers()
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=SERVED)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}"
        passed = [run(name, address, arguments.cores) for name in arguments.names]
    sys.exit(not all(passed))


if __name__ == "__main__":
    main()
