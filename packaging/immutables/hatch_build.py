"""A build backend that leaves out the C extension, so that immutables uses its own Python code."""

import os
import subprocess
import sys
from pathlib import Path


def build_wheel(wheel_directory, config_settings=None, metadata_directory=None):
    # Other projects must not find this wheel in pip's cache.
    options = ["--no-cache-dir", "--no-binary=immutables", "--requirement=source.lock"]
    subprocess.run(
        [sys.executable, "-m", "pip", "wheel", *options, "--wheel-dir", wheel_directory],
        env=os.environ | {"CC": "true", "LDSHARED": "true"},
        check=True,
    )
    return next(Path(wheel_directory).glob("immutables-*.whl")).name
