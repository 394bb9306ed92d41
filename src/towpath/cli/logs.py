"""The server's log: plain lines for a person, or JSON lines for a collector. And its telemetry."""

import json
import logging
import os
from datetime import UTC, datetime
from enum import StrEnum
from importlib import import_module

from opentelemetry import trace

from towpath.runtime import telemetry

ENDPOINTS = [f"OTEL_EXPORTER_OTLP_{signal}ENDPOINT" for signal in ("", "TRACES_", "METRICS_")]

log = logging.getLogger(__name__)


class LogFormat(StrEnum):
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


def configure(form: LogFormat = LogFormat.text) -> None:
    logging.basicConfig(format="%(message)s", level=logging.WARNING)
    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    logging.getLogger("towpath").setLevel(logging.INFO)
    if form is LogFormat.json:
        logging.captureWarnings(True)
        telemetry.events.setLevel(logging.DEBUG)
        for handler in logging.getLogger().handlers:
            handler.setFormatter(JsonLines())


def export_telemetry() -> None:
    """Has FastAPI send spans and metrics wherever the environment says, in workers too."""
    if not (named := next(filter(os.environ.get, ENDPOINTS), None)):
        return
    try:
        import_module("opentelemetry.exporter.otlp.proto.http")
    except ImportError:
        log.warning("%s is set, but exporting needs `pip install 'towpath[otel]'`.", named)
    else:
        os.environ.setdefault("FASTAPI_OTEL_AUTO_CONFIGURE", "true")
