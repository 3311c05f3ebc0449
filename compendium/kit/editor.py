"""What a game gives so that a family can make or change one of its assets."""

from PySide6.QtWidgets import QWidget

from compendium.engine import HouseRules


class AssetEditor(QWidget):
    """It lies on a card, in about 1080 × 480. The shell adds the name and the buttons."""

    def __init__(self, blob: bytes | None, house: HouseRules) -> None:
        """`blob` is None for a new asset. `house` is the rules as they are being set up."""
        super().__init__()

    def content(self) -> bytes:
        """The blob as it now stands, or `CompendiumError` to say what must be put right."""
        raise NotImplementedError
