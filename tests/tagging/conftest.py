"""A tiny Stanza model, trained on a made-up treebank."""

from itertools import product

import pytest
from tiny_stanza import train_models

_NOUNS = [(n, [f"{n}/{n.rstrip('s')}/NOUN/N"]) for n in ("chat", "chats", "pain", "port", "marché")]
_VERBS = [(verb, [f"{verb}/{verb}r/VERB/V"]) for verb in ("mange", "parle", "donne")]
_ARTICLES = [("le", ["le/le/DET/D"]), ("du", ["de/de/ADP/P", "le/le/DET/D"])]
_FRENCH = list(product(_ARTICLES[:1], _NOUNS, _VERBS, _ARTICLES, _NOUNS, [(".", ["././PUNCT/F"])]))
_KOREAN = list(
    product(
        [(f"{n}이", [f"{n}이/{n}+이/NOUN/ncn+jcs"]) for n in ("학생", "사람", "동생", "선생")],
        [(f"{n}를", [f"{n}를/{n}+를/NOUN/ncn+jco"]) for n in ("종지부", "사과", "역사", "영어")],
        [
            ("먹었다", ["먹었다/먹+었+다/VERB/pvg+ep+ef"]),
            ("공부한다", ["공부한다/공부+하+ㄴ다/VERB/ncpa+xsv+ef"]),
        ],
        [(".", ["././PUNCT/sf"])],
    )
)


@pytest.fixture(scope="session")
def stanza_models(tmp_path_factory):
    """A folder of French and Korean models, laid out as `stanza.download` leaves it."""
    pytest.importorskip("stanza")
    return train_models({"fr": _FRENCH, "ko": _KOREAN}, tmp_path_factory.mktemp("stanza"))
