"""What is lost or doubled when servers are killed, and when confirmations race. Linux only.

    python -m benchmarks.kills [--db URL] [--kills N] [--races N] [--seed N]

Three customers order without a pause, and retry with the same idempotency key, while one server
after another gets SIGKILL. In a race, two processes both decide on one confirmation before either
stores it. The database is a new SQLite file, unless an empty one is named.
"""

import argparse
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.faults.customers import audit, order_through_kills, race, rows
from tests.faults.servers import Site
from towpath.store import schema


def killed(site, kills, seed):
    customers = order_through_kills(site, kills, seed)
    faults = audit(site, customers)
    turns = sum(len(each.acknowledged) for each in customers)
    again = sum(job.attempts > 1 for job in rows(site, schema.jobs))
    print(f"{kills} kills: {faults.get('turns lost', 0)} of {turns:,} acknowledged turns lost")
    print(f"  {len(customers):,} orders, of which {again} had their job taken again", flush=True)
    return faults


def raced(site, races):
    servers = [site.serve(CAFE_LEASE="600") for _ in range(2)]
    customers = [race(site, servers)[0] for _ in range(races)]
    jobs = Counter(job.conversation for job in rows(site, schema.jobs))
    runs = Counter(line.split()[0] for line in site.notes("effects"))
    made, ran = (sum(counts[each.id] for each in customers) for counts in (jobs, runs))
    print(f"{races} races: {made} jobs made, and the action ran {ran} times")
    return audit(site, customers)


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--db")
    for name, default in (("kills", 200), ("races", 60), ("seed", 1)):
        parser.add_argument(f"--{name}", type=int, default=default)
    given = parser.parse_args()
    with TemporaryDirectory() as folder, Site(folder, given.db or Path(folder, "a.db")) as site:
        faults = Counter(killed(site, given.kills, given.seed)) + Counter(raced(site, given.races))
    if faults:
        sys.exit("\n".join(f"{what}: {count}" for what, count in faults.items()))
    print("Nothing was lost or doubled.")


if __name__ == "__main__":
    main()
