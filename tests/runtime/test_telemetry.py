"""In a process of its own, since OpenTelemetry's providers can be set only once."""

import json
import signal
from dataclasses import dataclass

import httpx
import pytest

from tests.scripted_llm import ScriptedLlm

APP = """
name: Post
limits: {conversations_a_minute: 1}
tasks:
  send:
    about: Send a parcel
    examples: [Send a parcel]
    slots: {name: {type: text}}
    action: send
"""
HANDLERS = """
from pathlib import Path

from opentelemetry import metrics, trace
from opentelemetry.sdk.metrics import MeterProvider
from opentelemetry.sdk.metrics.export import ConsoleMetricExporter, PeriodicExportingMetricReader
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import ConsoleSpanExporter, SimpleSpanProcessor

def lines(name):
    return {"out": Path(name).open("w"), "formatter": lambda it: it.to_json(indent=None) + "\\n"}

tracing = TracerProvider()
tracing.add_span_processor(SimpleSpanProcessor(ConsoleSpanExporter(**lines("spans"))))
trace.set_tracer_provider(tracing)
reader = PeriodicExportingMetricReader(ConsoleMetricExporter(**lines("metrics")), 3_600_000)
metrics.set_meter_provider(MeterProvider([reader]))
tried = []

def send(spec, ctx):
    tried.append(ctx.key)
    if len(tried) == 1:
        raise ValueError(spec["name"])
    return f"Sent to {spec['name']}."
"""
WORDING_ALONE = ("--wording-model=m", "--understanding-model=local", "--model-timeout=60")
NAME = "Quillfeather"


@dataclass
class Exported:
    text: str
    spans: list
    points: dict
    secrets: list

    def facts(self, name):
        return [each["attributes"] for each in self.spans if each["name"] == name]


def visit(url, link):
    """Everything that could carry words or a secret. Gives the secrets."""
    with httpx.Client(base_url=url, timeout=60, trust_env=False) as http:
        view = http.post("/api/conversations").json()
        path, token = f"/api/conversations/{view['id']}", view["token"]
        http.headers["Authorization"] = f"Bearer {token}"
        for text in ("Send a parcel", NAME, "/confirm"):
            http.post(f"{path}/turns", json={"text": text}).raise_for_status()
        while (view := http.get(path).json())["busy"]:
            pass
        assert view["messages"][-1]["text"] == f"Sent to {NAME}."
        for given, status in (({"question": NAME, "option": NAME}, 409), ({"text": [NAME]}, 422)):
            assert http.post(f"{path}/turns", json=given).status_code == status
        proxied = {"X-Forwarded-For": "203.0.113.9"}
        opened = [http.post("/api/conversations", headers=proxied) for _ in range(2)]
        assert opened[1].status_code == 429
        key = link.partition("key=")[2]
        assert http.get(link).status_code < 400 and len(key) > 20
        http.get(f"/console/conversations?q={NAME}")
        http.get(f"/shared/{key}")
    return [NAME, "parcel", token, key]


@pytest.fixture(scope="module")
def exported(serve_anew, tmp_path_factory):
    app = tmp_path_factory.mktemp("post")
    (app / "app.yaml").write_text(APP)
    (app / "handlers.py").write_text(HANDLERS)
    with ScriptedLlm() as llm:
        llm.script.append({"stem": f"A parcel for {NAME}."})
        models = [*WORDING_ALONE, f"--model-url={llm.url}"]
        served = serve_anew(app, "--encoder=none", *models, env={"TOWPATH_RATE_LIMITS": ""})
        secrets = visit(served.url, served.process.stdout.readline().split()[-1])
    # Only this signal lets the provider export what it holds as the process ends.
    served.process.send_signal(signal.SIGINT)
    served.process.wait(60)
    spans, metrics = ((served.log.parent / name).read_text() for name in ("spans", "metrics"))
    (resource,) = json.loads(metrics.splitlines()[-1])["resource_metrics"]
    points = {
        metric["name"]: metric["data"]["data_points"]
        for scope in resource["scope_metrics"]
        for metric in scope["metrics"]
    }
    return Exported(spans + metrics, list(map(json.loads, spans.splitlines())), points, secrets)


def outcomes(exported, name):
    return [facts.get("towpath.outcome", "ok") for facts in exported.facts(name)]


def test_each_turn_and_each_attempt_at_a_job_has_a_span_with_its_outcome(exported):
    turns = ["narrowing", "awaiting_confirmation", "running", "Stale"]
    assert outcomes(exported, "towpath.turn") == turns
    assert outcomes(exported, "towpath.job") == ["pending", "done"]
    assert len({facts["towpath.key"] for facts in exported.facts("towpath.job")}) == 1


def test_a_call_to_an_llm_is_traced_inside_its_turn_and_that_inside_its_request(exported):
    by_id = {span["context"]["span_id"]: span for span in exported.spans}
    call = next(span for span in exported.spans if span["name"] == "towpath.llm")
    turn = by_id[call["parent_id"]]
    assert (call["attributes"]["towpath.model"], turn["name"]) == ("m", "towpath.turn")
    assert turn["parent_id"] in by_id


def test_a_model_that_fails_is_an_error_and_a_refused_input_is_not(exported):
    failed = {each["name"] for each in exported.spans if each["status"]["status_code"] == "ERROR"}
    assert {name for name in failed if name.startswith("towpath.")} == {"towpath.llm"}


@pytest.mark.parametrize("name", ["turn", "job", "llm"])
def test_every_span_has_its_duration_counted(exported, name):
    counted = sum(point["count"] for point in exported.points[f"towpath.{name}.duration"])
    assert counted == len(exported.facts(f"towpath.{name}"))


def test_tokens_and_refusals_are_counted(exported):
    (tokens,), (refused,) = (
        exported.points[f"towpath.{name}"] for name in ("llm.tokens", "limit.refusals")
    )
    used = exported.facts("towpath.llm")[0]["towpath.tokens"]
    assert used > 0 and (tokens["attributes"], tokens["value"]) == ({"towpath.model": "m"}, used)
    assert (refused["attributes"], refused["value"]) == ({"towpath.limit": "conversations"}, 1)


def test_nothing_exported_holds_a_visitors_words_a_token_or_a_links_key(exported):
    assert [secret for secret in exported.secrets if secret in exported.text] == []
