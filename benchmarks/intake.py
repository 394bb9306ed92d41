"""The app that the benchmarks of cost share, and a visitor of it over HTTP."""

import os
import subprocess
import sys
from contextlib import contextmanager

import httpx

APP = """
name: Intake
tasks:
  route:
    about: Get help with an account
    examples: [I need help with my account, Can someone look into a problem for me?]
    slots:
      topic: {options: [billing, delivery, login]}
      urgency: {options: [low, normal, high]}
      contact: {options: [email, phone, post]}
"""
OPENING = "I need help with my account"
CHOICES = {"topic": "billing", "urgency": "high", "contact": "email"}


def write(folder, note=""):
    (app := folder / "intake").mkdir()
    (app / "app.yaml").write_text(APP + ("corpus: notes" if note else ""))
    if note:
        (app / "notes").mkdir()
        (app / "notes" / "note.md").write_text(note)
    return app


@contextmanager
def running(command, folder, *, is_limited=False, **more):
    limits = {"TOWPATH_RATE_LIMITS": "" if is_limited else "off"}
    more["env"] = {**more.get("env", os.environ), **limits}
    with subprocess.Popen([sys.executable, *command], cwd=folder, text=True, **more) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(30)
            except subprocess.TimeoutExpired:
                process.kill()


@contextmanager
def served(folder, *options, is_limited=False, note=""):
    """`towpath serve` on a SQLite file in the folder: its process and its address."""
    command = [
        "-m",
        "towpath",
        "serve",
        write(folder, note),
        "--port=0",
        "--db=towpath.db",
        *options,
    ]
    with running(command, folder, is_limited=is_limited, stdout=subprocess.PIPE) as process:
        if "http://" not in (announced := process.stdout.readline()):
            sys.exit("towpath serve did not start.")
        yield process, announced.split()[-1]


def client_of(url):
    return httpx.Client(base_url=url, timeout=60, trust_env=False)


class Visitor:
    """A conversation that has been brought to its first question."""

    def __init__(self, client):
        opened = client.post("/api/conversations").raise_for_status().json()
        self.client, self.path = client, f"/api/conversations/{opened['id']}/turns"
        self.headers = {"Authorization": f"Bearer {opened['token']}"}
        self.send({"text": OPENING})

    def send(self, given):
        response = self.client.post(self.path, json=given, headers=self.headers)
        self.view = response.raise_for_status().json()

    @property
    def question(self):
        return self.view["messages"][-1]["question"]

    @property
    def choice(self):
        return {"question": self.question["id"], "option": CHOICES[self.question["subject"]]}

    def click(self):
        self.send(self.choice)
