import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pivotlex.formats.text import tidy
from pivotlex.translation.text.casing import find_names, truecased
from pivotlex.translation.text.tokenised import TokenisedText
from pivotlex.translation.text.tokens import (
    JOINER,
    LITERAL,
    detokenise,
    model_form,
    strip_joiners,
    tokeniser,
)


def test_marks_and_clitics_take_the_joiner():
    tokens = tokeniser("ca")("L'arxiu (nou): desa-ho, 50%.")
    assert " ".join(tokens).replace(JOINER, "~") == "L'~ arxiu (~ nou ~) ~: desa ~-ho ~, 50 ~% ~."


@pytest.mark.parametrize(
    "literal",
    [
        *("C:\\Users\\name", "www.example.org/help/start", "docs/index.html", "3/4/2020"),
        *("%s", "%1$s", "%(name)s", "%-5.2f", "%1", "{name}", "{0}", "{{ user.name }}", "$HOME"),
        *("<b>", '<a href="a b">', "&amp;", "\\n", "1,234.5", "12:30", "--dry-run", "max_length"),
        *("https://example.org/a?b=1", "me@example.org", "/etc/apt/sources.list", "setup.py"),
    ],
)
def test_a_literal_is_one_token(literal):
    tokens = tokeniser("en")(f"see ({literal}), then")
    assert [strip_joiners(token) for token in tokens if model_form(token) == LITERAL] == [literal]


@settings(derandomize=True, max_examples=200, deadline=None)
@given(
    st.lists(
        st.sampled_from([*"aÉ1 .,'-_%<>{}/«한漢", "l'", "%s", "<i>", "{{ a }}", "-ho"])
        | st.text(max_size=2)
    )
)
def test_joining_undoes_splitting(parts):
    line = tidy("".join(parts))
    assert detokenise(tokeniser("ca")(line), "ca") == line


def test_a_script_without_spaces_is_split_into_characters():
    tokens = tokeniser("zh")("打开PDF文件%s。")
    assert tokens == ["打", "开", "PDF", "文", "件", "%s", "。"]
    assert detokenise([*tokens, "Open", "Office"], "zh") == "打开PDF文件%s。Open Office"


def test_only_names_keep_a_sentences_first_capital():
    lines = ["The file of Anna. Anna has the File menu", "«File it», the PDF file", "PDF"]
    text = TokenisedText.of(map(tokeniser("en"), lines))
    assert [detokenise(line, "en") for line in truecased(text, find_names(text)).lines()] == [
        "the file of Anna. Anna has the File menu",
        "«file it», the PDF file",
        "PDF",
    ]
