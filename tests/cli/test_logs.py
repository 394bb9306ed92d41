import json
from datetime import datetime

import pytest

from tests.faults.customers import Customer, http
from tests.faults.servers import CAFE
from tests.scripted_llm import ScriptedLlm

WORDING_ALONE = ("--wording-model=m", "--understanding-model=local", "--model-timeout=60")
WORDS = "My name is Quillfeather"


def output(served):
    served.process.terminate()
    served.process.wait(60)
    return served.process.stdout.read(), served.log.read_text()


@pytest.fixture(scope="module")
def logged(serve_anew):
    """An order, with a model that answers once and then fails."""
    with ScriptedLlm() as llm:
        llm.script.append({"stem": WORDS})
        models = [*WORDING_ALONE, f"--model-url={llm.url}"]
        env = {"CAFE_LEASE": "600"}
        served = serve_anew(
            CAFE, "--encoder=none", "--db=a.db", "--log-format=json", *models, env=env
        )
        customer, other = Customer(served), Customer(served)
        customer.finish(served)
        http.post(other.request(served).url, json={"text": WORDS}, headers=other.headers)
        http.get(f"{served.url}/console/enter?key=Quillfeather")
        # The server's own complaint, about a method that does not exist.
        assert http.request("QUILLFEATHER", served.url).status_code == 400
    return customer, *output(served)


def test_every_line_is_json_with_a_time_a_level_and_a_process(logged):
    entries = [json.loads(line) for line in logged[2].splitlines()]
    assert {"towpath.events", "uvicorn.error"} <= {each["logger"] for each in entries}
    for each in entries:
        assert datetime.fromisoformat(each["time"]).tzinfo and each["level"] and each["process"]


def test_each_turn_job_and_call_to_an_llm_has_a_line(logged):
    customer, _, log = logged
    entries = [json.loads(line) for line in log.splitlines()]
    own = [each for each in entries if each.get("conversation") == customer.id]
    assert [each["turn"] for each in own if each["message"] == "turn"] == [1, 2, 3, 4]
    (job,) = (each for each in own if each["message"] == "job")
    assert (job["task"], job["attempt"], job["outcome"]) == ("order", 1, "done")
    answered, failed, *_ = (each for each in entries if each["message"] == "llm")
    assert answered["tokens"] > 0 and failed["outcome"] == "CallFailed"


def test_what_a_collector_gets_has_no_visitors_words_no_token_and_no_link(logged):
    customer, out, log = logged
    for secret in ("quillfeather", "coffee", customer.headers["Authorization"][7:], "key="):
        assert secret.lower() not in (out + log).lower()
    assert "towpath console" in out


def test_an_endpoint_with_no_exporter_gets_one_line_and_the_app_is_still_served(
    serve_anew, llm, tmp_path
):
    hidden = "import sys; sys.modules['opentelemetry.exporter'] = None"
    (tmp_path / "sitecustomize.py").write_text(hidden)
    env = {"PYTHONPATH": str(tmp_path), "OTEL_EXPORTER_OTLP_ENDPOINT": llm.url}
    served = serve_anew(CAFE, "--encoder=none", "--db=a.db", env=env)
    Customer(served).finish(served)
    (line,) = output(served)[1].splitlines()
    assert "pip install 'towpath[otel]'" in line
