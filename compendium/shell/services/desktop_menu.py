"""Adding the Linux download to one person's menu, from the files in its `program/share`."""

import os
import re
import shutil
import subprocess
from pathlib import Path

from compendium.desktop import APP_ID
from compendium.engine import CompendiumError

_ENTRY = Path("applications") / f"{APP_ID}.desktop"


def _home() -> Path:
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share")


def _entry(launcher: Path) -> bytes:
    """It names the launcher twice, so that it hides itself once the download has been deleted."""

    def as_value(text: str) -> str:
        return text.replace("\\", "\\\\").replace("\n", "\\n")

    quoted = re.sub(r'["`$\\]', r"\\\g<0>", str(launcher)).replace("%", "%%")
    # A desktop looks for the program before it reads "%%" as "%", so `env` is the program.
    lines = f'TryExec={as_value(str(launcher))}\nExec=env "{as_value(quoted)}"'
    usual = (launcher.parent / "program" / "share" / _ENTRY).read_text("utf-8")
    return os.fsencode(usual.replace("Exec=compendium", lines))


def is_in_menu(launcher: Path) -> bool:
    try:
        return (_home() / _ENTRY).read_bytes() == _entry(launcher)
    except OSError:
        return False


def add_to_menu(launcher: Path) -> None:
    home, share = _home(), launcher.parent / "program" / "share"
    try:
        for file in filter(Path.is_file, share.rglob("*")):
            copy = home / file.relative_to(share)
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(_entry(launcher) if copy == home / _ENTRY else file.read_bytes())
    except OSError as error:
        why = f"{error.filename}: {error.strerror}"
        raise CompendiumError(f"It cannot be added to the menu. {why}.") from error
    for tool, part in ("update-mime-database", "mime"), ("update-desktop-database", "applications"):
        if shutil.which(tool):
            subprocess.run([tool, home / part], capture_output=True)
