"""Requests far past a limit, sent to a server that has little memory to spare."""

import re
import resource
import socket
from contextlib import suppress
from pathlib import Path

import httpx
import pytest

from tests.faults.customers import Customer, http
from tests.faults.servers import Site
from tests.forks import PATIENCE

MB = 2**20
FLOOD, SPARE, FLAT = 300 * MB, 100 * MB, 10 * MB
POST = b"POST /api/conversations HTTP/1.1\r\nHost: a\r\nContent-Type: application/json\r\n"
CHUNKED = POST + b"Transfer-Encoding: chunked\r\n\r\n"
FILLER = b"a" * 2**16


def memory(server, name):
    status = Path(f"/proc/{server.pid}/status").read_text()
    return int(re.search(rf"{name}:\s+(\d+)", status)[1]) * 1024


@pytest.fixture(scope="module")
def capped(tmp_path_factory):
    folder = tmp_path_factory.mktemp("capped")
    with Site(folder, folder / "a.db") as site:
        server = site.serve()
        Customer(server).finish(server)
        cap = memory(server, "VmData") + SPARE
        resource.prlimit(server.pid, resource.RLIMIT_DATA, (cap, cap))
        yield server


@pytest.fixture
def server(capped):
    """It must come through with its memory flat, and still take turns."""
    peak = memory(capped, "VmHWM")
    yield capped
    assert memory(capped, "VmHWM") - peak < FLAT
    assert Customer(capped, turns=2).view["revision"] == 2
    assert "Traceback" not in capped.log.read_text()


def flood(server, start, piece):
    """Sends until the server hangs up. Gives how much that took, and the answer."""
    url, sent = httpx.URL(server.url), 0
    with socket.create_connection((url.host, url.port), PATIENCE) as connection:
        connection.sendall(start)
        with suppress(ConnectionError):
            while sent < FLOOD:
                connection.sendall(piece)
                sent += len(piece)
        return sent, connection.recv(1000) if sent < FLOOD else b""


@pytest.mark.parametrize(
    ("start", "piece", "status"),
    [
        pytest.param(POST + b"Content-Length: %d\r\n\r\n" % FLOOD, FILLER, 413, id="body"),
        pytest.param(CHUNKED, b"%x\r\n%s\r\n" % (len(FILLER), FILLER), 413, id="chunks"),
        pytest.param(POST + b"Cookie: ", FILLER, 431, id="one header"),
        pytest.param(POST, b"A: b\r\n" * 10_000, 431, id="many headers"),
        pytest.param(CHUNKED + b"0\r\nA: ", FILLER, 431, id="trailer"),
        pytest.param(b"GET /", FILLER, 431, id="address"),
    ],
)
def test_a_request_without_end_is_refused_long_before_it_is_all_sent(server, start, piece, status):
    sent, answer = flood(server, start, piece)
    assert sent < FLOOD / 4
    assert answer.startswith(b"HTTP/1.1 %d " % status)


def test_large_cookies_are_let_through_on_every_request_of_a_connection(server):
    with httpx.Client(timeout=PATIENCE, trust_env=False, headers={"Cookie": "a" * 30_000}) as own:
        assert {own.get(f"{server.url}/healthz").status_code for _ in range(5)} == {200}


@pytest.mark.parametrize("depth", [300, 900, 12_000])
@pytest.mark.parametrize(("opens", "closes"), [("[", "]"), ('{"a":', "}")])
def test_deeply_nested_json_is_the_senders_mistake(server, depth, opens, closes):
    customer = Customer(server)
    response = http.post(
        customer.request(server).url,
        content=f'{{"slot": "size", "value": {opens * depth}1{closes * depth}}}',
        headers={**customer.headers, "Content-Type": "application/json"},
    )
    assert response.status_code in (400, 422) and len(response.content) < 1000
    assert customer.read(server)["revision"] == 0
