"""Builds the Debian package. With --try, as root, it then installs it, plays, and removes it."""

import os
import runpy
import shutil
import sys
import tempfile
from pathlib import Path

import staging
from staging import BUILD, DIST, HERE, ROOT, VERSION, run

NAME, HOME = "parlour-compendium", "/usr/lib/parlour-compendium"
APP_ID = "org.parlourcompendium.ParlourCompendium"
PLATFORM = "x86_64-manylinux_2_36"
PYTHONS = ("3.11", "3.12", "3.13", "3.14")
"""It runs on the system's Python. Only msgspec is built for each version, so all are carried."""
LIBRARIES = (
    "libc6 (>= 2.36)",
    "libstdc++6",
    "libgcc-s1",
    "zlib1g",
    "libzstd1",
    "libbrotli1",
    "libbz2-1.0",
    "libfreetype6",
    "libx11-6",
    "libxcb1",
    "libxcb-render0",
    "libxext6",
    "libxrandr2",
    "libdrm2",
)


def lay_out(root: Path) -> None:
    site = root / HOME.lstrip("/")
    staging.install(site, PLATFORM, PYTHONS[0], staging.build_wheel())
    for python in PYTHONS[1:]:
        other = staging.fresh(BUILD / "msgspec")
        staging.install(other, PLATFORM, python, "msgspec")
        for library in other.glob("msgspec/*.so"):
            shutil.copy(library, site / "msgspec")
    staging.prune_qt(site)
    share = root / "usr" / "share"
    for source, target in {
        "compendium": root / "usr/bin/compendium",
        "entry.desktop": share / f"applications/{APP_ID}.desktop",
        "metainfo.xml": share / f"metainfo/{APP_ID}.metainfo.xml",
        "postinst": root / "DEBIAN/postinst",
        "prerm": root / "DEBIAN/prerm",
    }.items():
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(HERE / "debian" / source, target)
    for size in (48, 128, 256):
        staging.draw_icon(share / f"icons/hicolor/{size}x{size}/apps/{APP_ID}.png", size)
    (share / "doc" / NAME).mkdir(parents=True)
    (share / "doc" / NAME / "copyright").write_text(staging.licences(site, {}), "utf-8")


def control(root: Path) -> str:
    needs = runpy.run_path(str(ROOT / "run.py"))
    depends = ["python3 (>= 3.11)", "python3 (<< 3.15)", *LIBRARIES]
    depends += [
        package for group in ("CORE", "SCREEN", "SOUND") for package in needs[group].values()
    ]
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
        try_it(package)


if __name__ == "__main__":
    main()
