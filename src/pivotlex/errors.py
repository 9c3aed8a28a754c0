"""Faults that reach users as a message rather than a traceback."""

import errno
import logging
import sqlite3
import traceback
from functools import cache

ERROR_PREFIX, WARNING_PREFIX = "pivotlex: error: ", "pivotlex: warning: "
DISK_FULL = "the disk is full: make room, and run the command again"


class InputError(Exception):
    """A fault in a file, a setting or a download, which the user can put right."""


def warn(message: str) -> None:
    logging.getLogger(__name__).warning("%s%s", WARNING_PREFIX, message)


warn_once = cache(warn)


def explain(error: Exception) -> str:
    """One line for a fault that the user can put right, and the traceback for any other."""
    is_full = getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT)
    if is_full or getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL:
        return ERROR_PREFIX + DISK_FULL
    if isinstance(error, MemoryError):
        return f"{ERROR_PREFIX}the memory is full: use fewer --cores, or `sample` the corpora"
    is_expected = isinstance(error, InputError | OSError | sqlite3.OperationalError)
    return f"{ERROR_PREFIX}{error}" if is_expected else "".join(traceback.format_exception(error))
