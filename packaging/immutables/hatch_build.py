"""Packs immutables without its C extension, so that it falls back on its own Python code."""

import os
import subprocess
import sys
from tempfile import TemporaryDirectory

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class WithoutCompiler(BuildHookInterface):
    def initialize(self, version, build_data):
        self.target = TemporaryDirectory()
        # Other projects must not find this build in pip's cache.
        options = ["--no-cache-dir", "--no-compile", "--no-binary=immutables", "-r", "source.lock"]
        subprocess.run(
            [sys.executable, "-m", "pip", "install", *options, "--target", self.target.name],
            env=os.environ | {"CC": "true", "LDSHARED": "true"},
            check=True,
        )
        build_data["force_include"][f"{self.target.name}/immutables"] = "immutables"

    def finalize(self, version, build_data, artifact_path):
        self.target.cleanup()
