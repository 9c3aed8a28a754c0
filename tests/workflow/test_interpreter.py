"""Jobs start wherever the virtual environment lies."""

import json
import subprocess
import sys

from planted import PIVOT, SOURCE, TARGET, sentences, write_corpus

from pivotlex.settings.locations import BUNDLE


def test_the_path_of_python_may_have_spaces_and_brackets(tmp_path):
    (environment := tmp_path / "my tools (old)").symlink_to(sys.prefix)
    for code in (SOURCE, TARGET):
        write_corpus(tmp_path / code, (code, PIVOT), sentences(1, 20))
    config = {"directions": [[SOURCE, TARGET]], "corpora": [SOURCE, TARGET]}
    (tmp_path / "study.json").write_text(json.dumps(config))
    command = [environment / "bin/python", "-m", "snakemake", "--snakefile", BUNDLE / "Snakefile"]
    options = ["--configfile=study.json", "--cores=1", "--until=clean_corpus"]
    subprocess.run([*command, *options], cwd=tmp_path, check=True)
    assert len(list(tmp_path.glob("results/*/work/clean_corpus/*"))) == 2
