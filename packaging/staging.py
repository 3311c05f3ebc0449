"""What every installer does: lay out the program, and drop the parts of Qt that it does not use."""

import re
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Iterable
from pathlib import Path

import art

from compendium.desktop import APP_ID

ROOT = Path(__file__).resolve().parents[1]
HERE, DIST, BUILD = ROOT / "packaging", ROOT / "dist", ROOT / "build"
VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
UV = [sys.executable, "-m", "uv", "--quiet"]

QT_MODULES = (
    "Core",
    "Gui",
    "Widgets",
    "Svg",
    "PrintSupport",
    "Multimedia",
    "Network",
    "TextToSpeech",
)
QT_PLUGINS = re.compile(
    r"platforms/.*(windows|xcb|wayland|offscreen)|texttospeech/.*(sapi|winrt|speechd)"
    r"|printsupport/|platformthemes/.*portal|platforminputcontexts/.*(compose|ibus)"
    r"|wayland-shell-integration/.*xdg|wayland-decoration-client/|imageformats/.*(jpeg|gif|webp)"
)
"""No multimedia plugin: our sounds are WAV files, which Qt plays without FFmpeg."""


def run(*command: object, **options: object) -> None:
    subprocess.run([str(part) for part in command], check=True, **options)  # type: ignore[call-overload]


def need(programs: Iterable[str], advice: str) -> None:
    if missing := [program for program in programs if not shutil.which(program)]:
        sys.exit(f"This needs {', '.join(missing)}. {advice}")


def fresh(folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    return folder


def build_wheel() -> Path:
    run(*UV, "build", "--wheel", "--out-dir", DIST, ROOT)
    return DIST / f"parlour_compendium-{VERSION}-py3-none-any.whl"


def install(site: Path, platform: str, python: str, *what: object) -> None:
    options = ["--python-platform", platform, "--python-version", python, "--link-mode", "copy"]
    run(*UV, "pip", "install", "--target", site, *options, "-c", ROOT / "requirements.lock", *what)
    # sqlite-utils asks for pip, but only its own command line uses it.
    for pip in site.glob("pip*"):
        shutil.rmtree(pip)
    shutil.rmtree(site / "bin", ignore_errors=True)
    (site / ".lock").unlink(missing_ok=True)
    for record in site.glob("*.dist-info/direct_url.json"):
        record.unlink()


def _needs(binary: Path) -> set[str]:
    headers = subprocess.run(["objdump", "-p", binary], capture_output=True, text=True).stdout
    return {name.lower() for name in re.findall(r"(?:NEEDED|DLL Name:)\s+(\S+)", headers)}


def with_what_they_need(binaries: Iterable[Path], among: Iterable[Path]) -> set[Path]:
    by_name = {path.name.lower(): path for path in among}
    kept = set(waiting := list(binaries))
    while waiting:
        linked = {by_name[name] for name in _needs(waiting.pop()) if name in by_name} - kept
        kept |= linked
        waiting += linked
    return kept


def prune_qt(site: Path) -> None:
    """Keep the modules and plugins that the program uses, and whatever they are linked to."""
    qt = site / "PySide6"
    files = [path for path in qt.rglob("*") if path.is_file()]
    modules = re.compile(rf"Qt({'|'.join(QT_MODULES)})\.(pyd|abi3\.(so|pyd))$")
    wanted = [p for p in files if modules.match(p.name) or QT_PLUGINS.search(p.as_posix())]
    kept = with_what_they_need(wanted, files)
    for for_compilers in ("include", "lib"):
        shutil.rmtree(site / "shiboken6" / for_compilers, ignore_errors=True)
    for path in files:
        is_python = path.suffix == ".py" and path.parent in (qt, qt / "support")
        if path not in kept and not is_python:
            path.unlink()
    for folder in sorted(qt.rglob("*"), reverse=True):
        if folder.is_dir() and not any(folder.iterdir()):
            folder.rmdir()


def compile_python(folder: Path, root: Path) -> None:
    """An installer does not keep files' times exactly, so the bytecode must not depend on them."""
    if sys.version_info[:2] != (3, 11):
        sys.exit("This needs Python 3.11, since it compiles bytecode for the one that is shipped.")
    options = ["-q", "-f", "-s", root, "--invalidation-mode", "unchecked-hash"]
    run(sys.executable, "-m", "compileall", *options, folder)


def put(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(source, target)


def lay_out_desktop(share: Path) -> None:
    """What a Linux desktop needs for its menu, and for a double click on one of our files."""
    put(HERE / "linux" / "entry.desktop", share / f"applications/{APP_ID}.desktop")
    put(HERE / "linux" / "mime.xml", share / f"mime/packages/{APP_ID}.xml")
    for size in (48, 128, 256):
        art.draw_icon(share / f"icons/hicolor/{size}x{size}/apps/{APP_ID}.png", size)
