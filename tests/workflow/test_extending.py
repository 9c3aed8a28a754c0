"""The worked example of docs/architecture.md."""

import re
import shutil

from planted import SOURCE, TARGET, read, run

from pivotlex.settings.locations import BUNDLE


def test_a_method_with_an_intermediate_takes_four_files(tmp_path, monkeypatch):
    for name in ("src", "resources", "workflow", "envs", "profiles"):
        shutil.copytree(BUNDLE / name, tmp_path / name)
    shutil.copy2(BUNDLE / "Snakefile", tmp_path)
    page = (BUNDLE / "docs/architecture.md").read_text("utf-8")
    blocks = re.findall(r"```\w+\n# (\S+)\n(.*?)```", page, re.S)
    assert len(blocks) == 4
    for path, code in blocks:
        with (tmp_path / path).open("a") as file:
            file.write(f"\n\n{code}")

    (tmp_path / f"text.{SOURCE}").write_text("telefon, radio\ntelefon, mesa\n")
    (tmp_path / f"text.{TARGET}").write_text("radios, telefono\ntable, telefono\n")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "src"))
    options = ["--corpus=text", "--method=cognates", "--set=cognates.least_similarity=0.6"]
    run("pivotlex", "build", SOURCE, TARGET, *options, "-o", "out", cwd=tmp_path)
    entries = read(tmp_path / f"out/lexicons/{SOURCE}-{TARGET}/cognates.tsv")
    assert dict(entries[["source", "target"]].to_numpy()) == {
        "telefon": "telefono",
        "radio": "radios",
    }
