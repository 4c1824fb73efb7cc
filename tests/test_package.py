import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).parent.parent
FOLDERS = {
    "solver": "stepkey",
    "templates": "stepkey/templates",
    "problem_bank": "stepkey/problem_bank",
}


def test_the_wheel_holds_every_module_template_and_bank_file(tmp_path):
    source = tmp_path / "source"
    for name in FOLDERS:
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    wanted = {
        f"{place}/{path.relative_to(source / name).as_posix()}"
        for name, place in FOLDERS.items()
        for path in (source / name).rglob("*")
        if path.is_file()
    }
    build = [
        sys.executable,
        "-m",
        "pip",
        "wheel",
        "--quiet",
        "--no-deps",
        "--wheel-dir",
        tmp_path,
        source,
    ]
    subprocess.run(build, check=True, capture_output=True)
    assert wanted - set(zipfile.ZipFile(next(tmp_path.glob("*.whl"))).namelist()) == set()
