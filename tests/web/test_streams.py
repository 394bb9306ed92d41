"""Over real sockets, since buffering and disconnects do not exist in a test client."""

import json
import socket
import subprocess
import threading
import time

import httpx
import pytest

from tests.scripted_llm import ScriptedLlm, Stream
from tests.visitor import DESK

NGINX = """
daemon off; master_process off; pid nginx.pid; error_log stderr; events {}
http {
  access_log off; gzip on; gzip_types *;
  client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .;
  uwsgi_temp_path .; scgi_temp_path .;
  server { listen 127.0.0.1:PORT; location / { proxy_pass UPSTREAM; } }
}
"""
OPENING = {"text": "I'd like to book a table"}


@pytest.fixture(scope="module")
def model():
    with ScriptedLlm() as server:
        yield server


@pytest.fixture(scope="module")
def served(serve, model):
    options = ["--wording-model=m", f"--model-url={model.url}", "--model-timeout=60"]
    return serve(DESK, *options, "--understanding-model=local", "--encoder=none", "--db=a.db")


@pytest.fixture
def paused(model):
    """The model's next body stops halfway, until this is set."""
    rest = '!", "stem": "Which day is best?", "kind": "slot", "subject": "day"}'
    model.script[:] = [Stream(['{"body": "Glad', resume := threading.Event(), "ly", rest])]
    yield resume
    resume.set()


def conversation(url):
    opened = httpx.post(f"{url}/api/conversations", timeout=30).json()
    headers = {"Authorization": f"Bearer {opened['token']}", "Accept": "text/event-stream"}
    return httpx.Client(
        base_url=f"{url}/api/conversations/{opened['id']}", headers=headers, timeout=30
    )


def test_chunks_and_heartbeats_pass_a_default_nginx(served, paused, program, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    (tmp_path / "nginx.conf").write_text(
        NGINX.replace("PORT", str(port)).replace("UPSTREAM", served.url)
    )
    command = [
        program("nginx", "/usr/sbin/nginx"),
        "-e",
        "stderr",
        "-p",
        tmp_path,
        "-c",
        "nginx.conf",
    ]
    with subprocess.Popen(command) as nginx:
        try:
            while not (tmp_path / "nginx.pid").exists() and nginx.poll() is None:
                time.sleep(0.05)
            with conversation(f"http://127.0.0.1:{port}").stream(
                "POST", "turns", json=OPENING
            ) as response:
                lines = filter(None, response.iter_lines())
                assert [next(lines), next(lines)] == ["event: delta", 'data: {"text": "Glad"}']
                assert next(lines).startswith(": ping")
                paused.set()
                *_, name, data = lines
        finally:
            nginx.terminate()
    assert (name, json.loads(data[6:])["messages"][-1]["text"]) == ("event: done", "Gladly!")


def test_a_cut_stream_commits_once_and_its_key_recovers_the_reply(served, paused):
    client, key = conversation(served.url), {"Idempotency-Key": "k"}
    with client.stream("POST", "turns", json=OPENING, headers=key) as response:
        assert next(response.iter_lines()) == "event: delta"
    paused.set()
    while (again := client.post("turns", json=OPENING, headers=key)).status_code == 409:
        time.sleep(0.05)
    view = json.loads(again.text.partition("event: done\ndata: ")[2])
    assert (view["revision"], view["messages"][-1]["text"]) == (1, "Gladly!")


def test_a_refusal_is_a_status_and_not_a_stream(served):
    response = conversation(served.url).post("turns", json={"question": "gone", "option": "a"})
    assert (response.status_code, response.json()["view"]["revision"]) == (409, 0)
