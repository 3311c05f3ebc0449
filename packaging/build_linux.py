"""Builds the Linux download, which carries its own Python.

With --try, as root, it is then played in a bare Debian tree that has no Python.
"""

import re
import shutil
import sys
from pathlib import Path

import licences
import staging
from conda import Environment
from staging import BUILD, DIST, HERE, VERSION, run

from compendium import system

NAME = "Parlour Compendium"
PYTHON, LIBRARY = "bin/python3.11", "lib/python3.11"
XCB_PLUGIN = "site-packages/PySide6/Qt/plugins/platforms/libqxcb.so"
NEEDED = system.CORE | system.X11 | system.SOUND
CARRIED = [
    name for name in NEEDED if re.match("libva|libxcb-(cursor|icccm|image|key|render-|util)", name)
]
"""The small libraries that Qt needs, and that a desktop such as Ubuntu's may not come with."""


def lay_out_python(program: Path) -> dict[str, str]:
    """Gives the licences of what was taken."""
    helpers = (f"xcb-util-{name}" for name in ("cursor", "wm", "image", "keysyms", "renderutil"))
    source = Environment("python-linux", "linux-64", "python=3.11", "libva", *helpers)
    source.take(source.root / PYTHON, program / PYTHON)
    source.take_python_folder(LIBRARY, program / LIBRARY)
    ours = [program / PYTHON, *program.glob(f"{LIBRARY}/lib-dynload/*.so")]
    # Every system has GCC's own libraries, and a graphics driver may need newer ones than these.
    theirs = [f for f in source.root.glob("lib/*.so*") if not f.name.startswith("libgcc")]
    for library in staging.with_what_they_need(ours, theirs) - set(ours):
        source.take(library, program / "lib" / library.name)
    for name in CARRIED:
        source.take(source.root / "lib" / name, program / "for-qt" / name)
    return source.licences()


def lay_out(top: Path) -> None:
    program = top / "program"
    site, others = program / LIBRARY / "site-packages", lay_out_python(program)
    staging.install(site, "x86_64-manylinux_2_34", "3.11", staging.build_wheel())
    staging.prune_qt(site)
    (top / "LICENCES.txt").write_text(licences.gather(site, others), "utf-8")
    staging.compile_python(program / LIBRARY, top)
    staging.lay_out_desktop(program / "share")
    staging.put(HERE / "linux" / "start", program / "start")
    # File managers take a position-independent program for a library.
    run("cc", "-Os", "-s", "-no-pie", "-Wall", "-o", top / NAME, HERE / "linux" / "launcher.c")


def try_it(download: Path) -> None:
    staging.need(["debootstrap"], "On Debian: apt-get install debootstrap")
    if not (tree := BUILD / "bare").exists():
        packages = ",".join(NEEDED[name] for name in NEEDED if name not in CARRIED)
        run("debootstrap", "--variant=minbase", f"--include={packages}", "bookworm", tree)
    assert not any(tree.glob("usr/bin/python*")), "The tree is not bare"
    home = staging.fresh(tree / "root" / "Zoë’s downloads")
    run("tar", "-xf", download, "-C", home)
    shutil.copy(HERE / "smoke.py", home)
    inside = Path("/") / home.relative_to(tree)
    program = inside / NAME / "program"
    settings = ["QT_QPA_PLATFORM=offscreen", f"COMPENDIUM_DATA_DIR={inside}/games", "LANG=C.UTF-8"]
    settings += [f"LD_LIBRARY_PATH={program}/for-qt"]
    within = ["chroot", tree, "env", "-i", "PATH=/usr/bin", "HOME=/root", *settings]
    x11 = "import ctypes, sys; ctypes.CDLL(sys.argv[1])"
    run(*within, program / PYTHON, "-I", "-c", x11, program / LIBRARY / XCB_PLUGIN)
    for step in ("play", "resume"):
        run(*within, program / PYTHON, "-I", inside / "smoke.py", step)
    run(*within, inside / NAME / NAME, "check")


def main() -> None:
    staging.need(["micromamba", "objdump", "cc"], "Install micromamba, binutils and gcc.")
    folder, download = staging.fresh(BUILD / "linux"), DIST / f"ParlourCompendium-{VERSION}.tar.gz"
    lay_out(folder / NAME)
    run("chmod", "-R", "u+w,go+rX,go-w", folder)
    run("tar", "--owner=0", "--group=0", "-czf", download, "-C", folder, NAME)
    print(f"{download}: {download.stat().st_size / 1e6:.1f} MB")
    if "--try" in sys.argv:
        try_it(download)


if __name__ == "__main__":
    main()
