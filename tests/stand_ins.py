"""Files of made-up text, laid out like those that the studies download."""

import gzip
import io
import random
import re
import tarfile
import zipfile

import zstandard
from made_up_text import PHRASES, meanings, sentence, spell

from pivotlex.settings.codes import known_code

_KOREAN_NAMES = {"en": "영어", "fr": "프랑스어", "es": "스페인어", "zh": "중국어"}


def stand_in(address):
    """The bytes of the file at an address."""
    for pattern, make in _LAYOUTS.items():
        if match := re.search(pattern, address):
            return make(*match.groups())
    raise LookupError(f"{address} has no stand-in: add its layout to {__file__}")


def _wheel(name, version):
    files = {
        f"{name}-{version}.dist-info/METADATA": (
            f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"
        ),
        f"{name}-{version}.dist-info/WHEEL": "Wheel-Version: 1.0\n",
    }
    return _zip(files | _catalogues(name, name))


def _conda_package(name):
    files = zstandard.compress(_tar(_catalogues("share", name), "w"))
    return _zip({"metadata.json": '{"conda_pkg_format_version": 2}', f"pkg-{name}.tar.zst": files})


def _catalogues(folder, program):
    files = {}
    for tag in ("ko", "fr", "es", "ca", "zh_CN"):
        entries = dict(zip(_messages(program, "en"), _messages(program, tag), strict=True))
        files[f"{folder}/locale/{tag}/LC_MESSAGES/{program}.po"] = "".join(
            f'msgid "{english}"\nmsgstr "{text}"\n\n' for english, text in entries.items()
        )
    return files


def _sides(corpus, tags, count):
    """A corpus's pairs of languages each have half of its sentences."""
    chosen = random.Random(str(tags)).sample(meanings(corpus, 2 * count), count)
    return {tag: "".join(f"{sentence(m, known_code(tag))}\n" for m in chosen) for tag in tags}


def _messages(program, tag):
    code, short = known_code(tag), random.Random(program).sample(PHRASES, len(PHRASES) // 2)
    return [spell(p, code) for p in short] + [sentence(m, code) for m in meanings(program, 150)]


def _opus_moses(corpus, *tags):
    prefix = f"{corpus}.{'-'.join(tags)}"
    files = {f"{prefix}.{tag}": text for tag, text in _sides(corpus, tags, 500).items()}
    links = '<?xml version="1.0"?>\n<cesAlign><linkGrp><link xtargets="1;1"/></linkGrp></cesAlign>'
    return _zip(files | {f"{prefix}.xml": links, "README": "A corpus.\n", "LICENSE": "None.\n"})


def _opus_tmx(corpus, *tags):
    sides = (
        [f'<tuv xml:lang="{tag}"><seg>{text}</seg></tuv>' for text in _messages(corpus, tag)]
        for tag in tags
    )
    units = "".join(f"<tu>{first}{second}</tu>\n" for first, second in zip(*sides, strict=True))
    head = (
        f'<?xml version="1.0" encoding="UTF-8" ?>\n<tmx version="1.4"><header srclang="{tags[0]}"/>'
    )
    return gzip.compress(f"{head}<body>\n{units}</body></tmx>".encode())


def _europarl(code):
    sides = _sides("europarl", (code, "en"), 1000)
    # Some of its lines are empty on one side.
    sides = {code: f"\n{sides[code]}", "en": f"Applause\n{sides['en']}"}
    return _tar({f"europarl-v7.{code}-en.{tag}": text for tag, text in sides.items()})


def _news(prefix):
    return _tar({f"{prefix}.{tag}": t for tag, t in _sides(prefix, ("ko", "en"), 1000).items()})


def _leipzig(name):
    code = known_code(name[:3])
    tables = {
        "sentences": sorted(sentence(m, code) for m in meanings(name, 1500)),
        "words": [f"{spell(phrase, code)}\t1" for phrase in PHRASES],
        "sources": ["https://news.invalid/1\t2022-01-01"],
    }
    return _tar(
        {
            f"{name}/{name}-{kind}.txt": "".join(f"{n}\t{row}\n" for n, row in enumerate(rows, 1))
            for kind, rows in tables.items()
        }
    )


def _krdict(last_entry):
    """One of eleven files. Like the real ones, it has a bare & and < in its values."""
    entries = []
    for phrase in PHRASES[(int(last_entry) - 1) // 5000 :: 11]:
        # Half of the terms get another's translation, which leaves errors to analyse.
        is_wrong = len(phrase) > 1 and phrase[0] % 4 == 3
        meaning = PHRASES[PHRASES.index(phrase) + 1] if is_wrong else phrase
        equivalents = "".join(
            f'<Equivalent>\n<feat att="language" val="{name}" />\n'
            f'<feat att="lemma" val="{spell(meaning, code)} (remark)" />\n'
            '<feat att="definition" val="A <word> & its sense." />\n</Equivalent>\n'
            for code, name in _KOREAN_NAMES.items()
        )
        # Further senses have only definitions, which make the dictionary a corpus.
        senses = "".join(map(_defined_sense, meanings(str(phrase), 6)))
        entries.append(
            f'<LexicalEntry att="id" val="{len(entries)}">\n<Lemma>\n'
            f'<feat att="writtenForm" val="{spell(phrase, "ko")}" />\n</Lemma>\n'
            '<feat att="partOfSpeech" val="명사" />\n'
            f'<Sense att="id" val="1">\n{equivalents}</Sense>\n{senses}</LexicalEntry>\n'
        )
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        '<!DOCTYPE LexicalResource SYSTEM "DTD_LMF_REV_16.dtd">\n'
        f"<LexicalResource>\n<Lexicon>\n{''.join(entries)}</Lexicon>\n</LexicalResource>\n"
    ).encode()


def _defined_sense(meaning):
    equivalents = "".join(
        f'<Equivalent>\n<feat att="language" val="{name}" />\n'
        f'<feat att="definition" val="{sentence(meaning, code)}" />\n</Equivalent>\n'
        for code, name in _KOREAN_NAMES.items()
    )
    korean = f'<feat att="definition" val="{sentence(meaning, "ko")}" />'
    return f"<Sense>\n{korean}\n{equivalents}</Sense>\n"


def _wiktionary(code):
    return "".join(f"{spell(p, code)}\t{spell(p, 'en')}\n" for p in PHRASES[::2]).encode()


def _zip(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return data.getvalue()


def _tar(files, mode="w:gz"):
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode=mode) as archive:
        for name, text in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(text.encode())
            archive.addfile(member, io.BytesIO(text.encode()))
    return data.getvalue()


_LAYOUTS = {
    r"/OPUS-([^/]+)/[^/]+/moses/(\w+)-(\w+)\.txt\.zip$": _opus_moses,
    r"/OPUS-([^/]+)/[^/]+/tmx/(\w+)-(\w+)\.tmx\.gz$": _opus_tmx,
    r"/europarl/v7/(\w+)-en\.tgz$": _europarl,
    r"/(korean-english-park\.train)\.tar\.gz$": _news,
    r"/corpora/(\w+_1M)\.tar\.gz$": _leipzig,
    r"/final/(\w+)-en\.all$": _wiktionary,
    r"/krdict/(\d+)\.xml$": _krdict,
    r"/(\w+)-([^-]+)-py3-none-any\.whl$": _wheel,
    r"/([^/]+)\.conda$": _conda_package,
}
