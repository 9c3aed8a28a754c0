"""Korean words as treebanks write them, `종지부+를` with `ncn+jco`, split into morphemes."""

import re

from pivotlex.formats.conllu import ConlluWord
from pivotlex.tagging.korean import Morpheme

# KAIST's tags, by their first letters; the longest match wins.
_SEJONG = {
    "nc": "NNG", "nq": "NNP", "nb": "NNB", "np": "NP", "nn": "NR", "pv": "VV", "pa": "VA",
    "px": "VX", "mm": "MM", "ma": "MAG", "maj": "MAJ", "ii": "IC", "j": "JX", "jcj": "JC",
    "jp": "VCP", "e": "EC", "xp": "XPN", "xsn": "XSN", "xsv": "XSV", "xsm": "XSA", "xsa": "XSM",
    "f": "SL", "s": "SF", "su": "SW",
}  # fmt: skip
_JOINT = re.compile(r"(?<=[^+])\+(?=.)")  # a plus sign may also be a morpheme


def morphemes(word: ConlluWord) -> list[Morpheme]:
    """The universal tag is ignored: it describes the whole word, and often only its ending."""
    forms = _JOINT.split(word.lemma)
    tags = _fitted([_sejong(tag) for tag in word.xpos.split("+")], forms)
    # Morphemes that have no tag are merged into the one before them, so they make no false entry.
    tagged = list(zip(forms, tags, strict=False))
    starts = [word.start + start for start in _starts(word.form, tagged)]
    ends = [*starts[1:], word.start + len(word.form)]
    return [
        (form, "SN" if tag == "NR" and form[:1].isdigit() else tag, start, end)
        for (form, tag), start, end in zip(tagged, starts, ends, strict=True)
    ]


def _sejong(tag: str) -> str:
    if tag.isupper():
        return tag
    return _SEJONG.get(tag[:3]) or _SEJONG.get(tag[:2]) or _SEJONG.get(tag[:1], "NA")


def _fitted(tags: list[str], forms: list[str]) -> list[str]:
    """Lemmas and tags come from two models. Drops the tags of splits that the lemma lacks."""
    if len(tags) > len(forms) and tags[1] in ("XSV", "XSA") and forms[0].endswith(("하", "되")):
        tags = tags[1:]
    for index in range(len(tags) - 1, 0, -1):
        if len(tags) > len(forms) and tags[index][0] == tags[index - 1][0]:
            del tags[index]
    return tags


def _starts(written: str, tagged: list[tuple[str, str]]) -> list[int]:
    starts, cursor = [], 0
    for form, tag in tagged:
        found = written.find(form, cursor)
        starts.append(max(found, cursor))
        # A contracted stem keeps its syllables, and an ending fused into it gets none (하+어, 해).
        if found >= 0 or tag[0] != "E":
            cursor = min(starts[-1] + len(form), len(written))
    return [0, *starts[1:]]
