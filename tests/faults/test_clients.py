"""A visitor who goes away, and a model that does."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection

from tests.faults.customers import Customer, audit, rows
from tests.forks import until
from tests.scripted_llm import HANG
from towpath.store import schema
from towpath.store.turn_codec import turn as unpacked


def test_a_confirmation_whose_sender_has_gone_is_still_carried_out_once(site):
    server = site.serve()
    customer = Customer(server, turns=3)
    site.hold_at("decided")
    request = customer.request(server, Accept="text/event-stream")
    with closing(HTTPConnection(request.url.host, request.url.port)) as connection:
        connection.request("POST", request.url.path, request.content, dict(request.headers))
        site.processes("at-decided", 1)
    site.release("decided")

    until(lambda: customer.read(server)["state"]["phase"] == "completed")
    customer.finish(server)
    assert audit(site, [customer]) == {} and server.log.read_text() == ""


def test_a_model_that_hangs_is_given_up_and_the_order_is_taken_without_it(sqlite_site, llm):
    llm.script += [HANG] * 20
    server = sqlite_site.serve("--model=m", f"--model-url={llm.url}", "--model-timeout=0.3")
    customers = [Customer(server) for _ in range(3)]
    with ThreadPoolExecutor(len(customers)) as threads:
        list(threads.map(lambda customer: customer.finish(server), customers))
    assert audit(sqlite_site, customers) == {}
    traces = [str(unpacked(row).trace) for row in rows(sqlite_site, schema.turns)]
    assert any("did not answer" in each for each in traces)
