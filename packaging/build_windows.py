"""Builds the Windows installer, on Linux. With --try, it is then tried under Wine."""

import sys
from pathlib import Path

import art
import licences
import staging
import under_wine
from conda import Environment
from staging import BUILD, DIST, HERE, VERSION, run

from compendium.desktop import APP_ID

LARGEST = 60_000_000
NSIS_LICENCE = Path("/usr/share/doc/nsis/copyright")
RUNTIME = (
    "python.exe",
    "pythonw.exe",
    "python3.dll",
    "python311.dll",
    "zlib.dll",
    "vcruntime140*.dll",
    "msvcp140*.dll",
)
LIBRARIES = (
    "sqlite3.dll",
    "ffi-*.dll",
    "libbz2.dll",
    "liblzma.dll",
    "libexpat.dll",
    "libcrypto-*.dll",
    "libssl-*.dll",
    "zlib*.dll",
)


def lay_out_python(stage: Path) -> dict[str, str]:
    """Gives the licences of what was taken."""
    source = Environment("python-windows", "win-64", "python=3.11")
    for folder, patterns in ((source.root, RUNTIME), (source.root / "Library" / "bin", LIBRARIES)):
        for file in (file for pattern in patterns for file in folder.glob(pattern)):
            source.take(file, stage / file.name)
    for name in ("DLLs", "Lib"):
        source.take_python_folder(name, stage / name)
    return source.licences()


def main() -> None:
    staging.need(
        ["micromamba", "makensis", "objdump"], "Install micromamba, and Debian’s nsis and binutils."
    )
    stage = staging.fresh(BUILD / "windows")
    site, installer = (
        stage / "Lib" / "site-packages",
        DIST / f"ParlourCompendium-{VERSION}-setup.exe",
    )
    others = lay_out_python(stage)
    staging.install(site, "x86_64-pc-windows-msvc", "3.11", staging.build_wheel())
    staging.prune_qt(site)
    others["NSIS, which makes the installer"] = NSIS_LICENCE.read_text("utf-8")
    (stage / "LICENCES.txt").write_text(licences.gather(site, others), "utf-8-sig", newline="\r\n")
    command = '@"%~dp0python.exe" -I -m compendium %*\n'
    (stage / "compendium.cmd").write_text(command, newline="\r\n")
    art.draw_icon(stage / "compendium.ico", 256)
    art.draw_panel(BUILD / "welcome.bmp", 164, 314)
    art.draw_panel(BUILD / "header.bmp", 150, 57)
    staging.compile_python(stage / "Lib", stage)
    removals = BUILD / "removals.nsh"
    removals.write_text(
        "".join(
            f'{"RMDir /r" if p.is_dir() else "Delete"} "$INSTDIR\\{p.name}"\n'
            for p in stage.iterdir()
        )
    )
    settings = {"STAGE": stage, "OUT": installer, "VERSION": VERSION, "REMOVALS": removals}
    settings |= {"ART": BUILD, "APP_ID": APP_ID}
    run(
        "makensis",
        "-V2",
        *(f"-D{key}={value}" for key, value in settings.items()),
        HERE / "windows" / "installer.nsi",
    )
    print(f"{installer}: {installer.stat().st_size / 1e6:.1f} MB")
    if installer.stat().st_size > LARGEST:
        sys.exit(f"That is over the limit of {LARGEST / 1e6:.0f} MB.")
    if "--try" in sys.argv:
        under_wine.try_installer(installer)


if __name__ == "__main__":
    main()
