"""Make `.venv` hold the pinned requirements and this checkout. Does nothing when it already does.

Usage: python scripts/setup_venv.py REQUIREMENTS_FILE
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
USABLE = "import pip, sys; sys.exit(sys.version_info < (3, 11))"


def main(requirements: Path) -> None:
    # The checkout's path counts, because an editable install does not survive a move.
    parts = [bytes(ROOT), requirements.read_bytes(), (ROOT / "pyproject.toml").read_bytes()]
    wanted = hashlib.sha256(b"\0".join(parts)).hexdigest()
    stamp = VENV / f"{requirements.stem}.installed"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return

    print(f"Setting up {VENV}. The first time takes a minute or two.", flush=True)
    if not PYTHON.exists() or subprocess.call([PYTHON, "-c", USABLE], stderr=subprocess.DEVNULL):
        run(
            [sys.executable, "-m", "venv", "--clear", VENV],
            "I couldn't make a virtual environment. On Debian or Ubuntu, install python3-venv.",
        )
    install = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    advice = "The install failed; pip's reason is above. Check the network and run this again."
    run([*install, "--requirement", requirements], advice)
    run([*install, "--no-deps", "--editable", ROOT], advice)
    stamp.write_text(wanted)


def run(command: list[str | Path], advice: str) -> None:
    if subprocess.call(command):
        sys.exit(advice)


if __name__ == "__main__":
    try:
        main(ROOT / sys.argv[1])
    except KeyboardInterrupt:
        sys.exit("Stopped. Run this again to finish setting up.")
