"""Builds the wheel, installs it afresh outside the checkout, and starts every game.

With --git, it installs the last commit from its git URL instead.
"""

import os
import sys
import tempfile
from pathlib import Path

from staging import HERE, ROOT, UV, build_wheel, run


def main() -> None:
    source = f"git+{ROOT.as_uri()}" if "--git" in sys.argv else build_wheel()
    with tempfile.TemporaryDirectory() as name:
        venv = Path(name) / "venv"
        programs = venv / ("Scripts" if os.name == "nt" else "bin")
        run(*UV, "venv", "--python", sys.executable, venv)
        run(*UV, "pip", "install", "--python", venv, "-c", ROOT / "requirements.lock", source)
        settings = {**os.environ, "QT_QPA_PLATFORM": "offscreen", "COMPENDIUM_DATA_DIR": name}
        for step in ("play", "resume"):
            run(programs / "python", "-I", HERE / "smoke.py", step, cwd=name, env=settings)
        run(programs / "compendium", "check", cwd=name, env=settings)
    print(source)


if __name__ == "__main__":
    main()
