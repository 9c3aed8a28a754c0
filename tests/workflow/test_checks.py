"""What planning refuses, and what it keeps from going wrong."""

import pandas as pd
import pytest
from planning import load_workflow
from planted import PIVOT, SOURCE, TARGET, read, run, sentences, write_corpus

from pivotlex.errors import InputError
from pivotlex.evaluation.descriptions import describe_contexts
from pivotlex.representations.inputs import Inputs
from pivotlex.settings.locations import BUILD_HOME
from pivotlex.settings.paths import with_absolute_paths
from pivotlex.settings.stages import Entries
from pivotlex.settings.study import read_study


@pytest.fixture
def data(tmp_path):
    folder = tmp_path / "my {data}"
    folder.mkdir()
    for code in (SOURCE, TARGET):
        write_corpus(folder / code, (code, PIVOT), sentences(1, 20))
    return folder


def plan(data, **changes):
    config = {
        "directions": [[SOURCE, TARGET]],
        "corpora": [data],
        "output": data.parent / "data/out",
    }
    return load_workflow(config | changes)


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def test_results_inside_a_corpus_folder_are_not_read(data):
    data = data.rename(data.with_name("data"))
    fresh = plan(data).RUNS
    write(data / "out" / BUILD_HOME / "lock", "")
    write(data / "out/exports" / f"{SOURCE}-{TARGET}.tsv", "source\ttarget\nbaba\tdede\n")
    assert fresh == plan(data).RUNS


def test_a_corpus_folder_cannot_take_the_results(data):
    with pytest.raises(InputError, match="writes there too"):
        plan(data, output=str(data))


@pytest.mark.parametrize(
    ("setting", "name"),
    [
        ("seed", f"lexicons/{SOURCE}-{TARGET}/ranked.tsv"),
        ("term_lists", f"term-lists/{SOURCE}-{TARGET}/untranslated.csv"),
    ],
)
def test_an_input_is_never_overwritten(data, tmp_path, setting, name):
    path = write(tmp_path / "out" / name, "term\nbaba\n")
    with pytest.raises(InputError, match="writes there too"):
        plan(data, output=str(tmp_path / "out"), **{setting: [path]})


def test_a_missing_model_is_noticed_at_once(data):
    with pytest.raises(InputError, match="no model's folder"):
        plan(data, ranked={"model": str(data / "nowhere")})


@pytest.mark.parametrize("option", ["--gold", "--seed"])
def test_a_bad_dictionary_stops_the_run_before_tagging(data, tmp_path, option):
    listed = write(tmp_path / "list {1}.tsv", "de\tfr\nHaus\tmaison\n")
    arguments = [SOURCE, TARGET, "--corpus", data, option, listed, "--cores=1", "-o", "out"]
    done = run("pivotlex", "build", *arguments, cwd=tmp_path, check=False)
    assert done.returncode == 1
    assert listed.name in done.stderr.splitlines()[-1]
    assert not (tmp_path / "out/work/tag_text").exists()


def test_a_call_with_fewer_corpora_leaves_no_stale_lexicon(data, tmp_path):
    def sources(*more):
        arguments = [SOURCE, TARGET, "--via", PIVOT, "--corpus", data, *more, "--cores=1"]
        run("pivotlex", "build", *arguments, "-o", data / "out")
        return set(read(data / f"out/lexicons/{SOURCE}-{TARGET}/ranked.tsv")["source"])

    direct = write(tmp_path / "direct.tsv", f"{SOURCE}\t{TARGET}\nwuwuwu\txixixi\n")
    assert "wuwuwu" in sources("--corpus", direct)
    tagged = {path: path.stat().st_mtime_ns for path in data.glob("out/work/tag_text/*/*")}
    assert "wuwuwu" not in sources()
    assert tagged == {path: path.stat().st_mtime_ns for path in tagged}


def test_every_list_s_path_becomes_absolute(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    config = {"directions": ["ko-fr"], "evaluation": {"second_dictionary": ["second.tsv"]}}
    study = with_absolute_paths(read_study(config))
    assert study.evaluation.second_dictionary[0].path == str(tmp_path / "second.tsv")


def test_contexts_are_described_without_any_pivot_word(tmp_path):
    path = str(tmp_path / "vocabulary.parquet")
    pd.DataFrame({"text": []}, dtype="str").to_parquet(path)
    inputs = Inputs({"source_vocabulary": path}, ("yo", "so"), [], Entries(), 1)
    assert describe_contexts(inputs, inputs.source, "pmi").empty


def test_paths_in_sweeps_and_training_become_absolute(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    sweep = {"method": "ranked", "variants": [{"model": "mine"}]}
    study = with_absolute_paths(read_study({"sweeps": [sweep], "training": [{"corpora": ["a"]}]}))
    assert study.sweeps[0].variants == [{"model": str(tmp_path / "mine")}]
    assert study.training == [{"corpora": [{"path": str(tmp_path / "a")}]}]


def test_a_sweep_s_name_has_no_comma_for_a_cluster_to_cut_at(data):
    sweep = {"method": "constituent", "variants": [{"alpha": 0.5, "beta": 0.5}]}
    assert plan(data, sweeps=[sweep]).RUNS[-1].lexicon.endswith("alpha=0.5+beta=0.5.tsv")
