import subprocess
import sys

CALLEE = """
from pivotlex.compiled import kernel
OFFSET = {offset}
@kernel
def scale(x):
    return {factor} * x
"""
CALLER = """
from callee import OFFSET, scale
from pivotlex.compiled import kernel
@kernel
def call(x):
    return scale(x) + OFFSET
print(call(1), sum(call.stats.cache_hits.values()))
"""


def test_a_kernel_is_cached_until_what_it_calls_changes(tmp_path):
    def result_and_cache_hits():
        command = [sys.executable, "-B", "-c", "import caller"]
        return subprocess.check_output(command, cwd=tmp_path, text=True).split()

    (tmp_path / "caller.py").write_text(CALLER)
    (tmp_path / "callee.py").write_text(CALLEE.format(factor=2, offset=0))
    assert result_and_cache_hits() == ["2", "0"]
    assert result_and_cache_hits() == ["2", "1"]
    (tmp_path / "callee.py").write_text(CALLEE.format(factor=30, offset=0))
    assert result_and_cache_hits() == ["30", "0"]
