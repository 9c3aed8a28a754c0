"""Times raw text to lexicon beside eflomal, which only aligns the same files.

python benchmarks/speed.py ko fr --via en --corpus data/ko-en --corpus data/fr-en
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil
from smart_open import open as open_compressed

BIN = Path(sys.executable).parent


def measure(command: list[str], cores: int) -> tuple[float, float]:
    """Seconds, and the peak memory of all its processes together in GB."""
    start, peak = time.perf_counter(), 0
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    process = psutil.Popen(command, env=os.environ | {"OMP_NUM_THREADS": str(cores)}, **quiet)
    while process.poll() is None:
        try:
            family = [process, *process.children(recursive=True)]
            peak = max(peak, sum(member.memory_info().rss for member in family))
        except psutil.NoSuchProcess:
            continue
        time.sleep(0.2)
    if process.returncode:
        sys.exit(f"this failed: {' '.join(command)}")
    return time.perf_counter() - start, peak / 1e9


def time_eflomal(prefix: Path, languages: list[str], folder: Path, cores: int) -> float:
    sides = []
    for code in languages:
        for path in sorted(prefix.parent.glob(f"{prefix.name}.{code}*"))[:1]:
            sides.append(str(folder / code))
            with open_compressed(path, "rb") as packed, (folder / code).open("wb") as plain:
                shutil.copyfileobj(packed, plain)
    command = [str(BIN / "eflomal-align"), "--overwrite", "-s", sides[0], "-t", sides[1]]
    return measure([*command, "-f", f"{folder}/forward", "-r", f"{folder}/reverse"], cores)[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source")
    parser.add_argument("target")
    parser.add_argument("--via", required=True)
    parser.add_argument("--corpus", action="append", type=Path, required=True, help="Moses prefix")
    parser.add_argument("--method", nargs="+", default=["pivot-context", "ranked"])
    parser.add_argument("--cores", type=int, default=os.cpu_count())
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        languages = [arguments.source, arguments.target, arguments.via]
        peer = sum(
            time_eflomal(c, languages, Path(folder), arguments.cores) for c in arguments.corpus
        )
        print(f"eflomal, alignment only\t{peer:.0f} s", flush=True)
        build = [
            str(BIN / "pivotlex"),
            "build",
            arguments.source,
            arguments.target,
            "--via",
            arguments.via,
        ]
        build += [f"--corpus={corpus}" for corpus in arguments.corpus] + [
            f"--cores={arguments.cores}"
        ]
        for method in arguments.method:
            command = [*build, "--method", method, "-o", f"{folder}/{method}"]
            seconds, memory = measure(command, arguments.cores)
            print(f"{method}\t{seconds:.0f} s\t{seconds / peer:.2f}×\t{memory:.1f} GB", flush=True)


if __name__ == "__main__":
    main()
