import pytest

from pivotlex.settings.languages import language
from pivotlex.terms.lemmas import Morphology
from pivotlex.terms.splitting import Splitter


@pytest.mark.parametrize(
    ("code", "term", "words", "expected"),
    [
        ("fr", "Jus d'abricots", "jus abricot", "jus abricot"),
        ("fr", "jus de papaye", "jus abricot", ""),
        ("en", "carpet", "car pet", ""),
        ("de", "Friedenstaube", "Frieden Taube", "Frieden Taube"),
        ("ko", "살구주스의 향기", "살구 주스 향기", "살구 주스 향기"),
    ],
)
def test_a_term_is_split_into_the_texts_words(code, term, words, expected):
    data = language(code)
    bases = {word.lower(): [word] for word in words.split()}

    def bases_of(form):
        return bases.get(form) or Morphology(data).singulars(form)

    splitter = Splitter(data, words.split(), {"de", "d'", "의"}, bases_of)
    assert splitter.constituents(term) == expected.split()
