import socket
import time

import httpx


def save_until(file, text, happened):
    """Saves again and again, since the watcher may start a moment after the server answers."""
    for _ in range(120):
        file.write_text(text)
        time.sleep(0.5)
        if happened():
            return True
    return False


def test_a_port_in_use_gets_one_clear_line(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        (line,) = run("serve", "workshop", "--port", port).err.splitlines()
    assert line.startswith(f"Cannot listen on 127.0.0.1:{port}")


def test_an_edit_is_served_and_a_bad_one_leaves_the_last_good_app(serve, write_app):
    file = write_app("name: First") / "app.yaml"
    served = serve(file.parent, "--encoder=none")

    def name():
        return httpx.get(f"{served.url}/api/app", timeout=60, trust_env=False).json()["name"]

    assert name() == "First"
    assert save_until(file, "name: Second", lambda: name() == "Second")
    assert save_until(file, "nmae: Third", lambda: "app.yaml:1: nmae" in served.log.read_text())
    assert name() == "Second"
    assert save_until(file, "name: Fourth", lambda: name() == "Fourth")
    assert "Traceback" not in served.log.read_text()


def test_with_no_encoder_to_be_had_it_says_so_once_and_still_serves(serve_anew, tmp_path):
    offline = {"HF_HUB_OFFLINE": "1", "HF_HOME": str(tmp_path), "HF_HUB_CACHE": str(tmp_path)}
    served = serve_anew("workshop", env=offline)
    with httpx.Client(base_url=served.url, timeout=60, trust_env=False) as client:
        opened = client.post("/api/conversations", json={}).json()
        view = client.post(
            f"/api/conversations/{opened['id']}/turns",
            json={"text": "Book a workshop visit"},
            headers={"Authorization": f"Bearer {opened['token']}"},
        ).json()
    assert view["state"]["spec"]["task"] == "book"
    assert served.log.read_text().count("is not available") == 1
