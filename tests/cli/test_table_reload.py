import httpx

from tests.cli.test_serve import save_until
from tests.tables import write

TABLE = "fault,noise\nChain,yes\nTyre,no\n"


def test_an_edited_table_is_served_and_a_bad_one_leaves_the_last_good_table(serve, tmp_path):
    served, file = serve(write(tmp_path, TABLE), "--encoder=none"), tmp_path / "t.csv"

    def asked():
        with httpx.Client(base_url=served.url, timeout=60, trust_env=False) as client:
            view = client.post("/api/conversations").json()
            turn = client.post(
                f"/api/conversations/{view['id']}/turns",
                json={"text": "Find the fault"},
                headers={"Authorization": f"Bearer {view['token']}"},
            )
        return turn.json()["messages"][-1]["question"]["subject"]

    assert asked() == "noise"
    assert save_until(file, TABLE.replace("noise", "smell"), lambda: asked() == "smell")
    assert save_until(file, TABLE + ",no", lambda: "t.csv:4: Row 4" in served.log.read_text())
    assert asked() == "smell"
