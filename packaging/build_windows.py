"""Builds the Windows installer, on Linux. With --try, it is then tried under Wine."""

import json
import shutil
import sys
from pathlib import Path

import staging
import under_wine
from staging import BUILD, DIST, HERE, VERSION, run

LARGEST = 60_000_000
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
UNUSED = (
    "test",
    "tests",
    "idlelib",
    "tkinter",
    "turtle*",
    "ensurepip",
    "lib2to3",
    "distutils",
    "venv",
    "pydoc_data",
    "site-packages",
    "__pycache__",
    "_test*",
    "_tkinter*",
    "*_test.pyd",
    "xx*",
)
PACKAGES = (
    "python",
    "libsqlite",
    "libffi",
    "bzip2",
    "liblzma",
    "libexpat",
    "openssl",
    "libzlib",
    "vc14_runtime",
)
"""The conda-forge packages that those files come from."""


def lay_out_python(stage: Path) -> dict[str, str]:
    """Gives the licences of what was taken."""
    source = under_wine.conda_packages("python=3.11")
    for folder, patterns in ((source, RUNTIME), (source / "Library" / "bin", LIBRARIES)):
        for file in (file for pattern in patterns for file in folder.glob(pattern)):
            shutil.copy(file, stage)
    for name in ("DLLs", "Lib"):
        shutil.copytree(source / name, stage / name, ignore=shutil.ignore_patterns(*UNUSED))
    texts = {}
    for record in (json.loads(file.read_bytes()) for file in source.glob("conda-meta/*.json")):
        if record["name"] in PACKAGES:
            files = sorted(Path(record["extracted_package_dir"]).glob("info/licenses/**/*"))
            found = [
                f.read_text("utf-8", "replace")
                for f in files
                if f.is_file() and f.suffix.lower() not in (".rtf", ".docx")
            ]
            texts[f"{record['name']} {record['version']}"] = "\n\n".join(
                [record["license"], *found]
            )
    return texts


def main() -> None:
    staging.need(
        ["micromamba", "makensis", "objdump"], "Install micromamba, and Debian’s nsis and binutils."
    )
    if sys.version_info[:2] != (3, 11):
        sys.exit(
            "This needs Python 3.11, since it compiles the bytecode for the one that is shipped."
        )
    stage = staging.fresh(BUILD / "windows")
    site, installer = (
        stage / "Lib" / "site-packages",
        DIST / f"ParlourCompendium-{VERSION}-setup.exe",
    )
    others = lay_out_python(stage)
    staging.install(site, "x86_64-pc-windows-msvc", "3.11", staging.build_wheel())
    staging.prune_qt(site)
    (stage / "LICENCES.txt").write_text(staging.licences(site, others), "utf-8-sig", newline="\r\n")
    (stage / "compendium.cmd").write_text(
        '@"%~dp0python.exe" -I -m compendium %*\n', newline="\r\n"
    )
    staging.draw_icon(stage / "compendium.ico", 256)
    # An installer does not keep files' times exactly, so the bytecode must not depend on them.
    run(
        sys.executable,
        "-m",
        "compileall",
        "-q",
        "-f",
        "-s",
        stage,
        "--invalidation-mode",
        "unchecked-hash",
        stage / "Lib",
    )
    removals = BUILD / "removals.nsh"
    removals.write_text(
        "".join(
            f'{"RMDir /r" if p.is_dir() else "Delete"} "$INSTDIR\\{p.name}"\n'
            for p in stage.iterdir()
        )
    )
    settings = {"STAGE": stage, "OUT": installer, "VERSION": VERSION, "REMOVALS": removals}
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
