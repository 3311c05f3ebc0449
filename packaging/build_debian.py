"""Builds the Debian package. With --try, as root, it then installs it, plays, and removes it."""

import gzip
import os
import shutil
import sys
import tempfile
from email.utils import formatdate
from pathlib import Path

import licences
import staging
from staging import BUILD, DIST, HERE, ROOT, VERSION, run

from compendium import system
from compendium.desktop import APP_ID

NAME, HOME = "parlour-compendium", "/usr/lib/parlour-compendium"
PLATFORM = "x86_64-manylinux_2_34"
PYTHONS = ("3.11", "3.12", "3.13", "3.14")
"""It runs on the system's Python. Only msgspec is built for each version, so all are carried."""
LIBRARIES = (
    "libc6 (>= 2.34)",
    "libstdc++6",
    "libgcc-s1",
    "zlib1g",
    "libzstd1",
    "libbrotli1",
    "libfreetype6",
    "libx11-6",
    "libxcb1",
)
OTHERS = """
The package also carries Qt and PySide6, under the LGPL (/usr/share/common-licenses/LGPL-3), and
other people's libraries, fonts and word lists. Every notice is in LICENCES.txt, beside this file.
"""


def lay_out(root: Path) -> None:
    site = root / HOME.lstrip("/")
    staging.install(site, PLATFORM, PYTHONS[0], staging.build_wheel())
    for python in PYTHONS[1:]:
        other = staging.fresh(BUILD / "msgspec")
        staging.install(other, PLATFORM, python, "msgspec")
        for library in other.glob("msgspec/*.so"):
            shutil.copy(library, site / "msgspec")
            with next(site.glob("msgspec-*.dist-info/RECORD")).open("a") as record:
                print(f"msgspec/{library.name},,", file=record)
    run("strip", "--strip-unneeded", *site.glob("msgspec/*.so"))
    staging.prune_qt(site)
    share = root / "usr" / "share"
    for source, target in {
        "compendium": root / "usr/games/compendium",
        "lintian-overrides": share / f"lintian/overrides/{NAME}",
        "metainfo.xml": share / f"metainfo/{APP_ID}.metainfo.xml",
        "postinst": root / "DEBIAN/postinst",
        "prerm": root / "DEBIAN/prerm",
    }.items():
        staging.put(HERE / "debian" / source, target)
    (root / "usr/bin").mkdir()
    (root / "usr/bin/compendium").symlink_to("../games/compendium")
    staging.lay_out_desktop(share)
    (docs := share / "doc" / NAME).mkdir(parents=True)
    (docs / "LICENCES.txt").write_text(licences.gather(site, {}), "utf-8")
    (docs / "copyright").write_text((ROOT / "LICENSE").read_text("utf-8") + OTHERS, "utf-8")
    changes = (HERE / "debian" / "changelog").read_text("utf-8")
    changes = changes.format(version=VERSION, date=formatdate(localtime=True))
    (docs / "changelog.gz").write_bytes(gzip.compress(changes.encode(), mtime=0))
    for file in filter(Path.is_file, site.rglob("*")):
        file.chmod(0o644)


def control(root: Path) -> str:
    depends = ["python3 (>= 3.11)", "python3 (<< 3.15)", *LIBRARIES]
    depends += (system.CORE | system.X11 | system.SOUND).values()
    size = sum(path.stat().st_size for path in root.rglob("*")) // 1024
    template = (HERE / "debian" / "control").read_text("utf-8")
    return template.format(version=VERSION, size=size, depends=", ".join(depends))


def try_it(package: Path) -> None:
    apt = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    run(
        "apt-get",
        "-qq",
        "install",
        "-y",
        "--reinstall",
        "--no-install-recommends",
        package,
        env=apt,
    )
    with tempfile.TemporaryDirectory() as name:
        settings = {"QT_QPA_PLATFORM": "xcb" if "DISPLAY" in os.environ else "offscreen"}
        settings |= {**os.environ, **settings, "COMPENDIUM_DATA_DIR": name, "PYTHONPATH": HOME}
        for step in ("play", "resume"):
            run("/usr/bin/python3", "-s", "-P", HERE / "smoke.py", step, cwd=name, env=settings)
        run("/usr/bin/compendium", "check", cwd=name, env=settings)
        run("apt-get", "-qq", "remove", "-y", NAME, env=apt)
        assert not Path(HOME).exists(), "Removing the package left files behind"
        assert (Path(name) / "compendium.sqlite").exists()


def main() -> None:
    staging.need(["dpkg-deb", "objdump"], "On Debian: apt-get install binutils")
    root, package = staging.fresh(BUILD / "debian"), DIST / f"{NAME}_{VERSION}_amd64.deb"
    lay_out(root)
    (root / "DEBIAN" / "control").write_text(control(root), "utf-8")
    run("chmod", "-R", "u+w,go+rX,go-w", root)
    run("dpkg-deb", "--root-owner-group", "-z3", "--build", root, package)
    print(f"{package}: {package.stat().st_size / 1e6:.1f} MB")
    if "--try" in sys.argv:
        staging.need(["lintian"], "On Debian: apt-get install lintian")
        run("lintian", "--allow-root", "--fail-on", "error", package)
        try_it(package)


if __name__ == "__main__":
    main()
