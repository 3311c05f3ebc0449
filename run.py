#!/usr/bin/env python3
"""Sets everything up in .venv, and then runs the compendium. It needs only Python.

python3 run.py              open the shelf
python3 run.py test         run the tests, with no display; further arguments go to pytest
python3 run.py benchmarks   measure everything, each figure beside its baseline; try --help
python3 run.py tools        only install the tests' and the checks' tools
python3 run.py COMMAND ...  run any `compendium` command
"""

import sys

if sys.version_info < (3, 11):
    sys.exit("Parlour Compendium needs Python 3.11 or later. The installers carry their own.")

import hashlib
import importlib.util
import os
import platform
import re
import shutil
import subprocess
import tomllib
from pathlib import Path

from compendium import system

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

CAUSES = {
    "No space left|Errno 28|not enough space": "The disk is full. It needs about 1 GB free.",
    "Permission denied|Read-only file|Access is denied": "You may not write in {root}.",
    "CERTIFICATE_VERIFY_FAILED": "A certificate was refused. Check the computer's date.",
    "NewConnectionError|ConnectTimeout|ReadTimeout|ProxyError|NameResolution|connection broken": (
        "The internet could not be reached. It is needed this once."
    ),
    # The lock is consistent, so the only conflict there can be is with what Qt has built.
    "ResolutionImpossible|No matching distribution found for pyside6": (
        "Qt has no build for this computer ({machine}). It has them for 64-bit Windows 10,"
        " macOS 12, and 64-bit Linux with glibc 2.28 (2.31 on Arm), and for later versions."
        " On an older system it also needs Python 3.13 or earlier."
    ),
}
"""What pip may say, and what that means. Offline, it also says that it found no Qt."""


def install_packages(packages: list[str]) -> bool:
    """Install with apt, where that is allowed without a password."""
    sudo = [] if os.geteuid() == 0 else ["sudo", "-n"]
    if not all(map(shutil.which, ["apt-get", *sudo[:1]])):
        return False
    if sudo and subprocess.call([*sudo, "true"], stderr=subprocess.DEVNULL):
        return False
    print("Installing system libraries:", *packages, flush=True)
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    subprocess.call([*apt, "update"])
    install = [*apt, "install", "-y", "--no-install-recommends", *packages]
    return subprocess.call(install, stdout=subprocess.DEVNULL) == 0


def prepare_system(needed: dict[str, str], wanted: dict[str, str]) -> None:
    if sys.platform != "linux":
        return
    vital = system.missing(needed)
    if not venv_suits() and importlib.util.find_spec("ensurepip") is None:
        vital["Python's venv module"] = "python3-venv"
    absent = vital | system.missing(wanted)
    if absent and not install_packages(list(absent.values())):
        if vital:
            sys.exit(f"Some system libraries are missing. {system.how_to_get(absent)}")
        print(f"There will be no sound. {system.how_to_get(absent)}", file=sys.stderr)


def venv_suits() -> bool:
    """Not once the system has moved on to another Python, under which it would find nothing."""
    made_with = VENV / "pyvenv.cfg"
    version = " = {}.{}.".format(*sys.version_info)
    return PYTHON.exists() and made_with.exists() and version in made_with.read_text("utf-8")


def constraints(lock: str) -> str:
    """The locked Qt is the newest that has been tried. An older system takes the newest it can."""
    return re.sub(r"(?m)^(pyside6-\w+|shiboken6)==", r"\1<=", lock)


def cause_of(output: str) -> str:
    cause = next((CAUSES[signs] for signs in CAUSES if re.search(signs, output)), None)
    bits = 64 if sys.maxsize > 2**32 else 32
    machine = f"{platform.platform()}, with {bits}-bit Python {platform.python_version()}"
    return cause.format(root=ROOT, machine=machine) if cause else f"It said:\n{output}"


def set_up_with(*command: object) -> None:
    done = subprocess.run(list(map(str, command)), capture_output=True, errors="replace")
    if done.returncode:
        sys.exit(f"Setting up failed. {cause_of(done.stdout + done.stderr)}")


def prepare_python(tools: bool) -> None:
    project, lock = ROOT / "pyproject.toml", ROOT / "requirements.lock"
    stamp = VENV / ("tools.stamp" if tools else "program.stamp")
    digest = hashlib.sha256(bytes(ROOT) + project.read_bytes() + lock.read_bytes()).hexdigest()
    stamps = [done.read_text() for done in (stamp, VENV / "tools.stamp") if done.exists()]
    if venv_suits() and digest in stamps:
        return
    print("Setting up. This takes a minute or two, the first time only.", file=sys.stderr)
    extras = tomllib.loads(project.read_text("utf-8"))["dependency-groups"]["dev"] if tools else []
    if not venv_suits():
        set_up_with(sys.executable, "-m", "venv", "--clear", VENV)
    limits = VENV / "constraints.txt"
    limits.write_text(constraints(lock.read_text("utf-8")), "utf-8")
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    set_up_with(*pip, "--constraint", limits, "--editable", ROOT, *extras)
    stamp.write_text(digest)


def main(arguments: list[str]) -> int:
    command = arguments[0] if arguments else ""
    if command in ("test", "tools"):
        prepare_system(system.CORE, system.SOUND)
        prepare_python(tools=True)
        pytest = [str(PYTHON), "-m", "pytest", "-n", "auto", "--dist", "worksteal", *arguments[1:]]
        offscreen = {**os.environ, "QT_QPA_PLATFORM": "offscreen"}
        return subprocess.call(pytest, cwd=ROOT, env=offscreen) if command == "test" else 0
    if command in ("", "play", "open", "benchmarks") or command.startswith("--data-dir"):
        prepare_system(system.CORE | system.X11, system.SOUND)
    else:
        prepare_system({}, {})
    prepare_python(tools=False)
    if command == "benchmarks":
        return subprocess.call([str(PYTHON), "-m", *arguments], cwd=ROOT)
    return subprocess.call([str(PYTHON), "-m", "compendium", *arguments])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
