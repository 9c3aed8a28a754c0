import pytest
from handmade import records, written

from pivotlex.settings.languages import language
from pivotlex.settings.stages import TermIdentification
from pivotlex.tagging.jieba_backend import tag_chinese
from pivotlex.tagging.text import TaggedText
from pivotlex.terms.units import find_units


def tag(lines):
    return TaggedText.collect(lines, tag_chinese(lines))


@pytest.mark.parametrize(
    ("line", "word", "part_of_speech"),
    [
        ("山的东侧", "东侧", "NOUN"),
        ("半数的学生", "半数", "NOUN"),
        ("他每晚读书", "每晚", "ADJ"),
        ("这是另一个问题", "另一个", "ADJ"),
        ("咱们有三个问题", "咱们", "PRON"),
        ("咱们有三个问题", "三个", "NUM"),
        ("共 3.25 米", "3.25", "NUM"),
        ("在栈中", "栈", "NOUN"),
    ],
)
def test_compounds_of_function_words_are_told_from_function_words(line, word, part_of_speech):
    text = tag([line])
    assert (word, part_of_speech) in [(each.form, each.tag) for each in records(text)[0]]
    assert written(text) == [line]


def test_an_adjective_is_an_entry_with_its_particle_too():
    table = find_units(tag(["美丽的，"] * 3), language("zh"), TermIdentification()).table
    assert set(table.loc[~table["label"], "text"]) == {"美丽", "美丽的"}
