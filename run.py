"""Runs Tabletop from a checkout, with only Python installed.

python run.py [ARGS]   runs `tabletop ARGS`
python run.py test     runs the tests
python run.py lint     runs ruff, mypy and import-linter
python run.py exe      builds dist/tabletop
python run.py smoke    plays every game from dist/tabletop
"""

# An older Python must get as far as the message that tells it so.
from __future__ import annotations

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(BIN / "python")
TASKS = {
    "test": [["pytest", "--numprocesses=auto", "--maxprocesses=4"]],
    "lint": [["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"]],
    "exe": [["pyinstaller", "--noconfirm", "build_exe.spec"]],
    "smoke": [["python", "-m", "tools.executable.smoke_test"]],
}


def install(extra: str) -> None:
    """Make .venv and install into it, unless that is done and nothing has changed since."""
    wanted = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    done = VENV / f"installed-{extra}-{hashlib.sha256(wanted + bytes(ROOT)).hexdigest()[:12]}"
    if done.exists():
        return
    print("Installing what Tabletop needs into .venv. This happens once.", file=sys.stderr)
    if not any(BIN.glob("pip*")):
        subprocess.run([sys.executable, "-m", "venv", VENV], check=True, stdout=sys.stderr)
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--constraint", "constraints.txt"]
    project = f".[{extra}]" if extra else "."
    subprocess.run([*pip, "--editable", project], check=True, cwd=ROOT, stdout=sys.stderr)
    done.touch()


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Tabletop needs Python 3.11 or later.")
    task = arguments[0] if arguments and arguments[0] in TASKS else ""
    try:
        install("exe" if task == "smoke" else task)
    except subprocess.CalledProcessError:
        sys.exit("The installation failed, for the reason above. Fix that and run this again.")
    if not task:
        return subprocess.call([PYTHON, "-m", "tabletop", *arguments])
    commands = [[str(BIN / tool), *options, *arguments[1:]] for tool, *options in TASKS[task]]
    return max(abs(subprocess.call(command, cwd=ROOT)) for command in commands)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
