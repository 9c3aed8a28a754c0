"""Downloads: retried, checked, and cached so that they are not needed again."""

import logging
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pivotlex.checksums import fingerprint, sha256
from pivotlex.errors import InputError
from pivotlex.settings.base import digest
from pivotlex.settings.corpora import REDACTED, Origin
from pivotlex.settings.locations import cache_error, cache_folder
from pivotlex.settings.opus import pair_names
from pivotlex.settings.secrets import with_secrets

_OPUS_HOME = os.environ.get("PIVOTLEX_OPUS_MIRROR") or "https://object.pouta.csc.fi"
OPUS_URL = _OPUS_HOME.rstrip("/") + "/OPUS-{name}/moses/{pair}.txt.zip"
RETRY_WAITS = (1, 3, 9)
_TIMEOUT = 60
_ABSENT = (401, 403, 404, 410)
_WEB_PAGE = re.compile(
    rb"""(?:\s|\xef\xbb\xbf|\xff\xfe|\xfe\xff|<\?.*?>|<!--.*?-->)*+
    (?: \Z | <!doctype\s+html
      # A table's first cell may start with a tag too, but another cell follows it.
      | (?![^\n]*(?:\S\t\S|>[,;|]<))
        <(?:html|head|body|title|meta|link|script|style|iframe|form|center|div|h[1-3]|p|br)[\s/>]
    )""",
    re.IGNORECASE | re.DOTALL | re.VERBOSE,
)

# Packages are only read, so every machine asks for the same platform's and gets the same bytes.
_CONDA_PLATFORMS = ("noarch", "linux-64")
_WHEEL_PLATFORM = (
    "--python-version=3.13",
    "--implementation=cp",
    "--platform=manylinux_2_28_x86_64",
    "--platform=manylinux2014_x86_64",
    "--ignore-requires-python",
)


def download_path(origin: Origin) -> Path:
    """Where the file is once it is downloaded."""
    key = digest(origin.opus or origin.address, origin.label, origin.sha256)
    suffix = ".zip" if origin.opus else ".package" if origin.package else ""
    return cache_folder() / "downloads" / key / f"{origin.label}{suffix}"


def download(origin: Origin) -> Path:
    """Fetches the file unless it is cached. It appears whole and checked, or not at all."""
    path = download_path(origin)
    record = path.with_name(f"{path.name}.sha256")
    recorded = record.read_text(errors="replace").strip() if record.exists() else None
    if path.exists():
        if not origin.sha256 and _is_web_page(path):
            recorded = None  # The page's checksum says nothing about the file.
        elif (origin.sha256 or recorded) in (None, sha256(path)):
            return path
        _warn_of_damage(path)
    with _scratch_in(path.parent) as scratch:
        if origin.package and origin.package.startswith("pypi:"):
            fetched = _fetch_wheel(origin.package.removeprefix("pypi:"), scratch)
        else:
            fetched = _fetch_first(origin, scratch / "file")
        if _is_web_page(fetched) and sha256(fetched) != origin.sha256:
            raise InputError(
                f"{origin.address} gave a web page (HTML) or nothing, instead of data: the server "
                "may be down or want a login. Give the address of the file itself, or fetch it "
                "yourself and give its `path`"
            )
        remedy = "correct `sha256`" if origin.sha256 else f"delete {record}"
        checksum = verify(fetched, origin.sha256 or recorded, origin.address, remedy)
        (scratch / record.name).write_text(f"{checksum}\n")
        (scratch / record.name).replace(record)
        fetched.replace(path)
    return path


def verify(path: Path, expected: str | None, name: str, remedy: str) -> str:
    """The file's checksum, which must be the expected one if there is one."""
    checksum = sha256(path)
    if expected not in (None, checksum):
        raise InputError(
            f"{name} has the checksum {checksum}, not {expected}: it is damaged or has changed. "
            f"If you trust the new file, {remedy}"
        )
    return checksum


def unpack_package(origin: Origin) -> Path:
    """The folder that holds a package's files. None of them is run."""
    home = cache_folder() / "unpacked" / f"{origin.label}-{download_path(origin).parent.name}"
    # A folder is named after its fingerprint.
    for folder in home.glob("?" * 8):
        if fingerprint(folder) == folder.name:
            return folder
        _warn_of_damage(folder)
        shutil.rmtree(folder, ignore_errors=True)
    from rattler.package_streaming import extract

    archive = download(origin)
    with archive.open("rb") as file:
        is_old_format = file.read(3) == b"BZh"
    with _scratch_in(home) as scratch:
        unpacked = scratch / "files"
        if origin.address.startswith("pypi:"):
            shutil.unpack_archive(archive, unpacked, "zip")
        else:
            # rattler tells the format by the name.
            named = scratch / ("package.tar.bz2" if is_old_format else "package.conda")
            extract(shutil.copyfile(archive, named), unpacked)
        folder = home / fingerprint(unpacked)
        try:
            unpacked.rename(folder)
        except OSError:
            if not folder.exists():  # Otherwise another job has just unpacked it.
                raise
    return folder


@contextmanager
def _scratch_in(folder: Path) -> Iterator[Path]:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder) as scratch:
            yield Path(scratch)
    except OSError as error:
        raise cache_error(error) from None


def _is_web_page(path: Path) -> bool:
    """Or empty. The bytes decide, since servers label data as HTML and pages as data."""
    with path.open("rb") as file:
        return bool(_WEB_PAGE.match(file.read(1 << 16).replace(b"\0", b"")))


def _warn_of_damage(path: Path) -> None:
    logging.getLogger(__name__).warning("pivotlex: warning: %s is damaged, and is renewed", path)


def _fetch_wheel(requirement: str, folder: Path) -> Path:
    """pip knows the user's index and retries. It takes wheels only, so nothing is built."""
    print(f"Downloading {requirement}", file=sys.stderr)
    command = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
    options = [*_WHEEL_PLATFORM, "--no-input", "--disable-pip-version-check", f"--dest={folder}"]
    result = subprocess.run(
        [*command, *options, requirement], capture_output=True, text=True, errors="replace"
    )
    if result.returncode:
        cause = result.stderr.strip().rpartition("\n")[2]
        raise InputError(
            f"cannot download a wheel of {requirement} ({cause}): "
            "check the name, the version, your connection and pip's index"
        )
    return next(folder.glob("*.whl"))


def _urls(origin: Origin) -> list[str]:
    if origin.opus:
        name, _, pair = origin.address.rpartition("/")
        return [OPUS_URL.format(name=name, pair=spelled) for spelled in pair_names(pair)]
    url = with_secrets(origin.url or "")
    if origin.url and REDACTED.search(url):
        raise InputError(
            f"{origin.address} is not in the cache, and its login and query are never recorded: "
            "give the whole address again"
        )
    if not origin.package:
        return [url]
    from rattler import Channel, ChannelConfig

    name, _, pin = origin.package.partition(":")
    mirror = os.environ.get("CONDA_CHANNEL_ALIAS")
    channel = Channel(name, ChannelConfig(mirror.rstrip("/") + "/") if mirror else ChannelConfig())
    return [
        f"{channel.base_url}{platform}/{pin.replace('=', '-')}{suffix}"
        for suffix in (".conda", ".tar.bz2")
        for platform in _CONDA_PLATFORMS
    ]


def _fetch_first(origin: Origin, path: Path) -> Path:
    """Takes the first of the origin's addresses that exists."""
    import pooch
    import requests

    fetch = pooch.HTTPDownloader(
        progressbar=sys.stderr.isatty(),
        chunk_size=1 << 18,
        headers={"Accept-Encoding": "identity"},
        timeout=_TIMEOUT,
    )
    urls, waits = _urls(origin), list(RETRY_WAITS)
    print(f"Downloading {origin.address}", file=sys.stderr)
    # pooch's own retries would ask again for what is absent, and log the URL with its secrets.
    while True:
        try:
            fetch(urls[0], path, None)
            if origin.opus:
                print(f"OPUS has it as {urls[0].rpartition('/')[2]}", file=sys.stderr)
            return path
        except requests.RequestException as error:
            reply = error.response
            is_absent = reply is not None and reply.status_code in _ABSENT
            if is_absent and len(urls) > 1:
                urls.pop(0)
            elif waits and not is_absent:
                time.sleep(waits.pop(0))
            else:
                # The error's own text quotes the URL.
                cause = type(error).__name__ if reply is None else f"status {reply.status_code}"
                remedy = "check the address and your connection"
                if origin.opus and is_absent:
                    remedy = "see at opus.nlpl.eu which versions and language variants it has"
                raise InputError(
                    f"cannot download {origin.address} ({cause}): {remedy}, "
                    f"or fetch the file yourself and save it as {download_path(origin)}"
                ) from None
