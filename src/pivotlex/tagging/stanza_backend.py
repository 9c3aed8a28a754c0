"""Stanza, for any language that it has a model for."""

import errno
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

import stanza
import torch
from stanza.resources import common as resources

from pivotlex.devices import checked_device
from pivotlex.errors import InputError
from pivotlex.formats.conllu import ConlluWord
from pivotlex.settings.locations import cache_error, cache_folder
from pivotlex.tagging.text import BATCH_LINES, Tagger, Token
from pivotlex.tagging.treebank import treebank_tokens

_TOO_LONG = "<UNK>"  # what Stanza makes of an overlong token
_UNWRITABLE = (errno.EACCES, errno.EROFS, errno.ENOTDIR, errno.ENOSPC, errno.EDQUOT)


def stanza_tagger(code: str, name: str, models: str | None, device: str) -> Tagger:
    """`name` is Stanza's for the language. `models` is a folder that `stanza.download` filled."""
    torch.set_num_threads(1)  # the workflow shares out the cores
    pipeline = _load(name, models, checked_device(device))

    def tag(lines: Iterable[str]) -> Iterator[list[Token]]:
        remaining = iter(lines)
        while batch := list(islice(remaining, BATCH_LINES)):
            # One document per line keeps the lines apart, wherever Stanza sees sentences end.
            documents = iter(pipeline.bulk_process([line for line in batch if line.strip()]))
            for line in batch:
                words = list(_words(line, next(documents))) if line.strip() else []
                yield treebank_tokens(line, words, code)

    return tag


def fetch_model(code: str) -> str:
    """Fills the cache, and returns the model's version."""
    _load(code, None)
    return str(resources.DEFAULT_RESOURCES_VERSION)


def _words(line: str, document: stanza.Document) -> Iterator[ConlluWord]:
    for token in document.iter_tokens():
        written = line[token.start_char : token.end_char]
        for word in token.words:
            form = word.text if len(token.words) > 1 else written
            lemma = word.lemma if word.lemma and word.text != _TOO_LONG else form
            tags = word.upos or "X", word.xpos or "", word.feats or ""
            yield ConlluWord(token.start_char, form, lemma, *tags)


def _load(code: str, models: str | None, device: str = "cpu") -> stanza.Pipeline:
    """Stanza checks each download and moves it into place whole, so jobs can share the cache."""
    # A release reads only its own models.
    cached = cache_folder() / "stanza" / resources.DEFAULT_RESOURCES_VERSION
    folder = Path(models).expanduser() if models else cached
    try:
        if not models and not (folder / "resources.json").exists():
            resources.download_resources_json(str(folder))
        offered = resources.get_language_resources(resources.load_resources_json(folder), code)
        if offered and "pos" in offered:
            return stanza.Pipeline(
                code,
                dir=str(folder),
                # Stanza adds `mwt` where the language needs it.
                processors="tokenize,pos,lemma" if "lemma" in offered else "tokenize,pos",
                download_method=None if models else "reuse_resources",
                device=device,
                logging_level="ERROR",
            )
    except Exception as error:  # Its HTTP clients and torch have no narrower class in common.
        if not models and isinstance(error, OSError) and error.errno in _UNWRITABLE:
            raise cache_error(error) from None
        cause = str(error).strip().partition("\n")[0] or type(error).__name__
        remedy = "" if models else "check your connection, or "
        raise InputError(
            f"cannot get Stanza's model for '{code}' in {folder} ({cause}): {remedy}"
            f"run stanza.download('{code}', model_dir=FOLDER) and set `tagging.stanza_models` "
            "to that folder"
        ) from None
    raise InputError(
        f"Stanza has no tagger for '{code}' in {folder / 'resources.json'}: "
        "in `tagging.backends`, set that language to `plain`"
    )
