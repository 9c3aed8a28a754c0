"""Downloads: retried, checked, and cached so that they are not needed again."""

import logging
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from pivotlex.checksums import fingerprint, sha256
from pivotlex.errors import InputError
from pivotlex.settings.base import digest
from pivotlex.settings.corpora import Origin
from pivotlex.settings.locations import cache_folder

OPUS_URL = "https://object.pouta.csc.fi/OPUS-{name}/moses/{pair}.txt.zip"
RETRY_WAITS = (1, 3, 9)
_TIMEOUT = 60
_ABSENT = (401, 403, 404, 410)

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
    key = digest(origin.address, origin.label, origin.sha256)
    suffix = ".zip" if origin.opus else ".package" if origin.package else ""
    return cache_folder() / "downloads" / key / f"{origin.label}{suffix}"


def download(origin: Origin) -> Path:
    """Fetches the file unless it is cached. It appears whole and checked, or not at all."""
    path = download_path(origin)
    record = path.with_name(f"{path.name}.sha256")
    recorded = record.read_text(errors="replace").strip() if record.exists() else None
    if path.exists():
        if (origin.sha256 or recorded) in (None, sha256(path)):
            return path
        _warn_of_damage(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        if origin.package and origin.package.startswith("pypi:"):
            fetched = _fetch_wheel(origin.package.removeprefix("pypi:"), Path(scratch))
        else:
            fetched = _fetch_first(origin, Path(scratch) / "file")
        remedy = "correct `sha256`" if origin.sha256 else f"delete {record}"
        checksum = verify(fetched, origin.sha256 or recorded, origin.address, remedy)
        Path(scratch, record.name).write_text(f"{checksum}\n")
        Path(scratch, record.name).replace(record)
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
    """The folder that holds a conda package's files. None of them is run."""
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
    home.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=home) as scratch:
        # rattler tells the format by the name.
        named = Path(scratch) / ("package.tar.bz2" if is_old_format else "package.conda")
        shutil.copyfile(archive, named)
        unpacked = Path(scratch) / "files"
        extract(named, unpacked)
        folder = home / fingerprint(unpacked)
        try:
            unpacked.rename(folder)
        except OSError:
            if not folder.exists():  # Otherwise another job has just unpacked it.
                raise
    return folder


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
        return [OPUS_URL.format(name=origin.opus, pair="-".join(sorted(origin.languages)))]
    if not origin.package:
        return [origin.address]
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
    import requests

    urls, waits = _urls(origin), list(RETRY_WAITS)
    while True:
        try:
            _stream(urls[0], path, origin.label)
            return path
        except requests.RequestException as error:
            is_absent = error.response is not None and error.response.status_code in _ABSENT
            if is_absent and len(urls) > 1:
                urls.pop(0)
            elif waits and not is_absent:
                time.sleep(waits.pop(0))
            else:
                raise InputError(
                    f"cannot download {origin.address} ({error}): check the address and your "
                    f"connection, or fetch the file yourself and save it as {download_path(origin)}"
                ) from None


def _stream(url: str, path: Path, label: str) -> None:
    import requests
    from tqdm import tqdm

    as_stored = {"Accept-Encoding": "identity"}
    with requests.get(url, headers=as_stored, stream=True, timeout=_TIMEOUT) as response:
        response.raise_for_status()
        size = int(response.headers.get("Content-Length", 0)) or None
        with (
            path.open("wb") as file,
            tqdm(desc=label, total=size, unit="B", unit_scale=True, delay=1) as progress,
        ):
            for chunk in response.iter_content(1 << 18):
                progress.update(file.write(chunk))
