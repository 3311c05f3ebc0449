"""What Qt needs of a Linux system. `run.py` reads this too, so it imports only Python's own."""

import ctypes
import shutil
from collections.abc import Mapping

# Each library that Qt loads, and its Debian package.
CORE = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libxkbcommon.so.0": "libxkbcommon0",
}
X11 = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    **{
        f"libxcb-{name}.so.{version}": f"libxcb-{name}{version}"
        for name, version in [
            ("cursor", 0),
            ("icccm", 4),
            ("image", 0),
            ("keysyms", 1),
            ("randr", 0),
            ("render", 0),
            ("render-util", 0),
            ("shape", 0),
            ("shm", 0),
            ("sync", 1),
            ("util", 1),
            ("xfixes", 0),
            ("xkb", 1),
        ]
    },
}
SOUND = {
    "libpulse.so.0": "libpulse0",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
    "libva.so.2": "libva2",
    "libva-drm.so.2": "libva-drm2",
}


def for_a_window(settings: Mapping[str, str]) -> dict[str, str]:
    """The libraries without which no window opens, given the environment's variables."""
    usual = "wayland" if settings.get("WAYLAND_DISPLAY") else "xcb"
    return CORE | X11 if (settings.get("QT_QPA_PLATFORM") or usual).startswith("xcb") else CORE


def missing(libraries: Mapping[str, str]) -> dict[str, str]:
    absent = {}
    for library, package in libraries.items():
        try:
            ctypes.CDLL(library)
        except OSError:
            absent[library] = package
    return absent


def how_to_get(absent: Mapping[str, str]) -> str:
    if shutil.which("apt-get"):
        return f"Run: sudo apt-get install {' '.join(absent.values())}"
    return f"Install the packages that provide {', '.join(absent)}"
