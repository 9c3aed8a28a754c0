"""`snakemake --logger pivotlex`: one line for each job, and a failed job's own message."""

import sys
from logging import LogRecord
from pathlib import Path

from snakemake_interface_logger_plugins.base import LogHandlerBase
from snakemake_interface_logger_plugins.common import LogEvent

from pivotlex.errors import DISK_FULL, ERROR_PREFIX

_SHOWN = ("name", "pair", "language", "direction", "variant", "strategy", "figure")


class LogHandler(LogHandlerBase):
    writes_to_stream = has_filter = has_formatter = True
    writes_to_file = needs_rulegraph = False
    share_done = 0.0

    def emit(self, record: LogRecord) -> None:
        fields = vars(record)
        event, rule = fields.get("event"), fields.get("rule_name", "").replace("_", " ")
        if event == LogEvent.PROGRESS:
            self.share_done = fields["done"] / fields["total"]
        elif event == LogEvent.JOB_INFO and fields["log"]:
            names = [text for name, text in fields["wildcards"].items() if text and name in _SHOWN]
            subject = f": {' '.join(names)}" if names else ""
            print(f"[{self.share_done:>4.0%}] {rule}{subject}", flush=True)
        elif event == LogEvent.JOB_ERROR:
            log = Path(fields["log"][0]).resolve()
            message = log.read_text("utf-8", "replace").strip() if log.exists() else ""
            unexplained = f"{ERROR_PREFIX}the step `{rule}` failed: see {log}"
            print(message if message.startswith(ERROR_PREFIX) else unexplained, flush=True)
        elif "No space left on device" in record.getMessage():
            print(ERROR_PREFIX + DISK_FULL, flush=True)
        elif record.levelname == "ERROR" and "CalledProcessError" not in record.getMessage():
            print(record.getMessage(), file=sys.stderr)
