"""The names that OPUS may have for a pair of languages."""

from itertools import product

import langcodes

from pivotlex.settings.codes import OPUS_SPELLINGS, known_code, standard_tag


def pair_names(pair: str) -> list[str]:
    """`en-zh_cn`, then the same two variants as other corpora spell them."""
    pairs = [sorted(tags) for tags in product(*map(_spellings, pair.split("-")))]
    # A few corpora have their languages in the other order.
    return ["-".join(tags[::step]) for step in (1, -1) for tags in pairs]


def _spellings(tag: str) -> list[str]:
    language, _, rest = tag.partition("_")
    found = [tag, tag.lower()]
    if rest:
        found.append(f"{language}_{rest.upper() if len(rest) == 2 else rest.title()}")
    variants = [v for v in OPUS_SPELLINGS["variants"] if not set(found).isdisjoint(v)]
    if variants:
        found += variants[0]
    elif (code := known_code(tag)) and _is_plain(tag, code):
        found += [code, *OPUS_SPELLINGS["otherwise"].get(code, [])]
    return list(dict.fromkeys(found))


def _is_plain(tag: str, code: str) -> bool:
    """Whether the tag names no variant: true of `kor` and `ko_KR`, but not of `fr_CA`."""
    stated, usual = langcodes.get(standard_tag(tag)), langcodes.get(code).maximize()
    return not stated.script and stated.territory in (None, usual.territory)
