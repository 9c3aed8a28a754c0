import runpy
import tomllib

import pytest
import yaml
from planning import inputs_of, load_workflow

from pivotlex.errors import InputError
from pivotlex.settings.files import parse_assignment, read_config
from pivotlex.settings.languages import language
from pivotlex.settings.locations import BUNDLE, RESOURCES
from pivotlex.settings.study import read_study

STUDIES = [BUNDLE / "config.yaml", *sorted((RESOURCES / "studies").glob("*.yaml"))]


@pytest.mark.parametrize("path", STUDIES, ids=lambda path: path.name)
def test_every_shipped_study_can_be_planned_offline(path):
    # Planning for Stanza needs the extra; the rest of the plan does not depend on the tagger.
    plan = load_workflow(read_config(path) | {"tagging": {}}).plan
    assert plan.targets
    assert all(target.startswith(f"results/{plan.study.study}/") for target in plan.targets)


@pytest.mark.parametrize("path", sorted(RESOURCES.glob("languages/*.yaml")), ids=lambda p: p.name)
def test_patterns_use_only_their_language_s_classes(path):
    data = language(path.stem.replace("generic", "zu"))
    own = yaml.safe_load(path.read_text("utf-8"))
    patterns = [*data.patterns.values(), own.get("collocations", "")]
    assert set(filter(str.isalpha, "".join(patterns))) <= set(data.classes)


def test_language_codes_are_read_however_they_are_written():
    study = read_study(yaml.safe_load("{directions: [[KOR, fr_FR]], pivots: [no]}"))
    assert (str(study.directions[0]), study.pivots) == ("ko-fr", ["no"])


def test_set_reaches_nested_settings():
    assert parse_assignment("pivot-context.context_size=7") == {
        "pivot_context": {"context_size": 7}
    }


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ({"taging": {}}, "unknown setting `taging`: did you mean `tagging`"),
        ({"entries": {"top_k": 0}}, "`entries.top_k` cannot be 0"),
        ({"directions": ["ko-ko"]}, "both 'ko'"),
    ],
)
def test_a_bad_setting_is_named(config, message):
    with pytest.raises(InputError, match=message):
        read_study(config)


def test_a_changed_setting_moves_only_what_depends_on_it():
    def files(**changes):
        return inputs_of(load_workflow(read_config(STUDIES[0]) | changes), "ranked").files

    before, after = files(), files(alignment={"hmm_iterations": 0})
    moved = {name for name in before if before[name] != after[name]}
    assert moved == {"source_links", "target_links", "joined_links"}


def test_the_settings_page_is_current():
    render = runpy.run_path(BUNDLE / "docs/configuration.py")["render"]
    assert (BUNDLE / "docs/configuration.md").read_text("utf-8") == render()


def test_the_conda_environment_has_the_package_s_dependencies():
    needed = tomllib.loads((BUNDLE / "pyproject.toml").read_text())["project"]["dependencies"]
    environment = yaml.safe_load((BUNDLE / "envs/pivotlex.yaml").read_text())
    assert environment["dependencies"][-1]["pip"] == [n for n in needed if "{root:uri}" not in n]
