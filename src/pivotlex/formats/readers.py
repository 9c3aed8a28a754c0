"""Picks the reader for a file that holds all of its languages."""

from collections.abc import Callable, Iterator

from pivotlex.formats.archives import archive_members
from pivotlex.formats.files import InputFile, plain_name
from pivotlex.formats.lmf import read_lmf
from pivotlex.formats.locales import locales_in_name
from pivotlex.formats.rows import WORKBOOK_SUFFIXES, Sheet, read_sheets
from pivotlex.formats.tables import read_table
from pivotlex.formats.tbx import read_tbx
from pivotlex.formats.tmx import read_tmx
from pivotlex.formats.units import Unit
from pivotlex.formats.xliff import read_xliff
from pivotlex.formats.xml import root_name

Reader = Callable[[InputFile], Iterator[Unit]]

_BY_ROOT: dict[str, Reader] = {
    "tmx": read_tmx,
    "xliff": read_xliff,
    "martif": read_tbx,
    "tbx": read_tbx,
    "LexicalResource": read_lmf,
}
_BY_SUFFIX: dict[str, Reader] = {
    ".tmx": read_tmx,
    ".tbx": read_tbx,
    **dict.fromkeys((".xlf", ".xliff", ".sdlxliff", ".mqxliff", ".mxliff"), read_xliff),
    **dict.fromkeys((".tsv", ".tab", ".csv", *WORKBOOK_SUFFIXES), read_table),
}
_FOREIGN_SUFFIXES = (".xls", ".ods", ".doc", ".docx", ".pdf", ".sdltm", ".sdltb", ".json")


def reader_for(file: InputFile, *, is_alone: bool) -> Reader | None:
    """A file with an unknown suffix is read only if given alone, since it may be a README."""
    if file.suffix in _BY_SUFFIX:
        return _BY_SUFFIX[file.suffix]
    if file.suffix in _FOREIGN_SUFFIXES:
        return None
    if (is_alone or file.suffix == ".xml") and (root := root_name(file)):
        return _BY_ROOT.get(root)
    is_named_text = file.suffix == ".txt" and locales_in_name(plain_name(file.name))
    return read_table if is_alone or is_named_text else None


def table_sheets(file: InputFile) -> Iterator[Sheet]:
    """A word list's sheets; none for a folder, an archive or another format."""
    is_single = file.path.is_file() and archive_members(file) is None
    if is_single and reader_for(file, is_alone=True) is read_table:
        yield from read_sheets(file, allow_spaces=True)
