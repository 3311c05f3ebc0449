"""Files from conda-forge's builds. Each is traced to its package, whose licence goes with it."""

import json
import sys
from fnmatch import fnmatch
from pathlib import Path

from staging import BUILD, put, run

UNUSED = (
    *("test", "tests", "idlelib", "tkinter", "turtle*", "ensurepip", "lib2to3", "distutils"),
    *("venv", "pydoc_data", "site-packages", "__pycache__", "config-*", "curses", "dbm"),
    *("_test*", "_tkinter*", "*_test.*", "xx*", "_xx*", "_curses*", "readline.*", "nis.*"),
    *("_crypt.*", "_uuid.*", "ossaudiodev.*", "*.orig"),
)
"""Parts of Python."""


class Environment:
    def __init__(self, name: str, platform: str, *wanted: str) -> None:
        self.root = BUILD / f"conda-{name}"
        if not self.root.exists():
            where = ["-p", self.root, "--platform", platform, "-c", "conda-forge"]
            run("micromamba", "create", "-y", "-q", *where, *wanted)
        records = [json.loads(file.read_bytes()) for file in self.root.glob("conda-meta/*.json")]
        self._records = {record["name"]: record for record in records}
        self._owners = {self.root / file: one["name"] for one in records for file in one["files"]}
        self._used: set[str] = set()

    def take(self, file: Path, target: Path) -> None:
        if file not in self._owners:
            sys.exit(f"{file} is in no package, so its licence is not known.")
        self._used.add(self._owners[file])
        put(file, target)

    def take_python_folder(self, name: str, target: Path) -> None:
        for file in filter(Path.is_file, (self.root / name).rglob("*")):
            within = file.relative_to(self.root / name)
            if not any(fnmatch(part, unused) for part in within.parts for unused in UNUSED):
                self.take(file, target / within)

    def licences(self) -> dict[str, str]:
        texts = {}
        for name in sorted(self._used):
            record = self._records[name]
            files = sorted(Path(record["extracted_package_dir"]).glob("info/licenses/**/*"))
            plain = [f for f in files if f.is_file() and f.suffix.lower() not in (".rtf", ".docx")]
            # SQLite is in the public domain, which its package calls "blessing".
            if not plain and record["license"] != "blessing":
                sys.exit(f"The package {name} comes with no licence.")
            found = [file.read_text("utf-8", "replace") for file in plain]
            texts[f"{name} {record['version']}"] = "\n\n".join([record["license"], *found])
        return texts
