"""Tries the Windows installer under Wine: install, play, install again, resume, uninstall.

Wine 8 lacks two things that Windows has. They are put in the test prefix only.
"""

import os
import re
import shutil
import subprocess
from pathlib import Path

import staging
from conda import Environment
from staging import BUILD, HERE, run

PREFIX = BUILD / "wine"
SETTINGS = {
    **{
        key: value
        for key, value in os.environ.items()
        if not key.startswith(("COMPENDIUM", "PYTHON", "QT_"))
    },
    "WINEPREFIX": str(PREFIX),
    "WINEDEBUG": "-all",
    "WINEDLLOVERRIDES": "mscms=n;mscoree=;mshtml=;winemenubuilder.exe=;winedbg.exe=",
}
COLOUR_FUNCTIONS = (
    "CloseColorProfile",
    "GetColorProfileFromHandle",
    "OpenColorProfileW",
    "WcsCreateIccProfile",
)


def wine(*command: object) -> None:
    # Python under Wine cannot use a file for its standard streams, so they are all pipes.
    done = subprocess.run(
        ["wine", *map(str, command)],
        env=SETTINGS,
        input=b"",
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    print(done.stdout.decode(errors="replace"), end="")
    done.check_returncode()


def _make_library(path: Path, exports: list[str], *objects: Path) -> None:
    definitions = PREFIX / "exports.def"
    definitions.write_text("\n".join([f"LIBRARY {path.name}", "EXPORTS", *exports, ""]))
    run("x86_64-w64-mingw32-ld", "--shared", "-e", "0", "-o", path, definitions, *objects)


def make_prefix() -> None:
    staging.fresh(PREFIX)
    wine("winecfg", "-v", "win10")
    run("wineserver", "-w", env=SETTINGS)
    system = PREFIX / "drive_c" / "windows" / "system32"
    for library in Environment("icu-windows", "win-64", "icu=78").root.glob(
        "Library/bin/icu[ud][ct]78.dll"
    ):
        shutil.copy(library, system)
    core = next((BUILD / "windows").rglob("Qt6Core.dll"))
    imports = subprocess.check_output(["objdump", "-p", core], text=True)
    names = sorted(set(re.findall(r"\b(?:ucnv|UCNV)_\w+", imports)))
    _make_library(system / "icuuc.dll", [f"{name} = icuuc78.{name}_78" for name in names])
    returns_nought = ".globl nought\nnought:\n xor %eax, %eax\n ret\n"
    run("x86_64-w64-mingw32-as", "-o", PREFIX / "nought.o", input=returns_nought, text=True)
    (system / "mscms.dll").unlink(missing_ok=True)
    _make_library(
        system / "mscms.dll", [f"{name} = nought" for name in COLOUR_FUNCTIONS], PREFIX / "nought.o"
    )


def _knows_our_files() -> bool:
    registry = (PREFIX / "user.reg").read_text("utf-8", "replace")
    return ".parlour]" in registry or "-m compendium open" in registry


def try_installer(installer: Path) -> None:
    advice = (
        "On Debian: apt-get install wine wine64 binutils-mingw-w64-x86-64. It also needs a display."
    )
    staging.need(["wine", "wineserver", "x86_64-w64-mingw32-ld"], advice)
    make_prefix()
    users = PREFIX / "drive_c" / "users"
    for step in ("play", "resume"):
        wine(installer, "/S")
        [home] = users.glob("*/AppData/Local/Programs/Parlour Compendium")
        wine(home / "python.exe", "-I", HERE / "smoke.py", step)
    shortcuts = [
        *users.glob("*/Desktop/Parlour*.lnk"),
        *users.rglob("Start Menu/Programs/Parlour*.lnk"),
    ]
    assert len({shortcut.resolve() for shortcut in shortcuts}) == 2, shortcuts
    run("wineserver", "-w", env=SETTINGS)
    assert _knows_our_files(), "A double click would not open a .parlour file"
    wine(home / "Uninstall.exe", "/S")
    run("wineserver", "-w", env=SETTINGS)
    assert not _knows_our_files(), "Uninstalling left our suffix registered"
    assert not any(path.exists() for path in (home, *shortcuts)), "Uninstalling left files behind"
    assert any(users.glob("*/AppData/Local/parlour-compendium/compendium.sqlite")), (
        "The saves have gone"
    )
    print("Installed, played, installed again, resumed and uninstalled. The saves were kept.")
