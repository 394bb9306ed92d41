"""The server's log: plain lines for a person, or JSON lines for a collector."""

import json
import logging
from datetime import UTC, datetime
from enum import StrEnum

from opentelemetry import trace

from towpath.runtime import telemetry


class Format(StrEnum):
    text = "text"
    json = "json"


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "process": record.process,
            "message": record.getMessage(),
            **getattr(record, "facts", {}),
        }
        if (span := trace.get_current_span().get_span_context()).is_valid:
            entry["trace_id"] = trace.format_trace_id(span.trace_id)
        if record.exc_info:
            entry["error"] = self.formatException(record.exc_info)
        return json.dumps(entry)


def configure(form: Format = Format.text) -> None:
    logging.basicConfig(format="%(message)s", level=logging.WARNING)
    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    logging.getLogger("towpath").setLevel(logging.INFO)
    if form is Format.json:
        telemetry.events.setLevel(logging.DEBUG)
        for handler in logging.getLogger().handlers:
            handler.setFormatter(JsonLines())
