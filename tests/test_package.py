"""What someone gets who installs Towpath and has no checkout."""

import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import httpx

ROOT = Path(__file__).parent.parent


def test_the_wheel_has_every_file_and_serves_finance(tmp_path, serve_anew):
    project = tmp_path / "project"
    shutil.copytree(ROOT / "src", project / "src", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, project)
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel"], cwd=project, check=True
    )
    with zipfile.ZipFile(next((project / "dist").glob("*.whl"))) as wheel:
        wheel.extractall(installed := tmp_path / "installed")

    def files(folder):
        return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}

    assert files(installed / "towpath") == files(project / "src" / "towpath")
    served = serve_anew("finance", "--encoder=none", env={"PYTHONPATH": str(installed)})
    assert "<towpath-chat>" in httpx.get(served.url, timeout=30).text
    assert httpx.post(f"{served.url}/api/conversations", timeout=30).status_code == 201
