"""The peak resident memory of `towpath serve concierge` over 60 conversations. Linux only.

python -m benchmarks.memory [OPTIONS OF SERVE]
"""

import os
import re
import subprocess
import sys
from pathlib import Path

import httpx

if __name__ == "__main__":
    command = [sys.executable, "-m", "towpath", "serve", "concierge", "--port=0", "--db=:memory:"]
    os.environ["TOWPATH_RATE_LIMITS"] = "off"
    with subprocess.Popen([*command, *sys.argv[1:]], stdout=subprocess.PIPE, text=True) as server:
        try:
            conversations = server.stdout.readline().split()[-1] + "/api/conversations"
            with httpx.Client(timeout=60) as client:
                for number in range(60):
                    view = client.post(conversations).json()
                    token = {"Authorization": f"Bearer {view['token']}"}
                    for text in (
                        f"Do you make {number} logos?",
                        "你们怎么收费？",
                        "Can I book a call?",
                    ):
                        turns = f"{conversations}/{view['id']}/turns"
                        client.post(turns, json={"text": text}, headers=token).raise_for_status()
            status = Path(f"/proc/{server.pid}/status").read_text()
        finally:
            server.terminate()
    print(int(re.search(r"VmHWM:\s*(\d+)", status)[1]) * 1024 // 10**6, "MB")
