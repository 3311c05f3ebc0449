"""Where a family's data is kept."""

from pathlib import Path

import platformdirs

DATABASE = "compendium.sqlite"


def data_folder(chosen: Path | None = None) -> Path:
    return chosen or platformdirs.user_data_path("parlour-compendium", appauthor=False)
