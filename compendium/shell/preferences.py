"""How the family likes the program to behave."""

from msgspec import Struct

SPEEDS = {"gentle": 0.65, "usual": 1.0, "brisk": 1.8, "quick": 4.0}


class Preferences(Struct, frozen=True):
    speed: str = "usual"
    motion: bool = True
    volume: int = 80
    high_contrast: bool = False
    readable_face: bool = False
    text_size: int = 100
    """Per cent. These two are for everyone; a member of the family can also have their own."""
    spoken: bool = False
    """The commentary is read aloud."""
    headphones: bool = False
    """Only one person can hear, so their secrets may be spoken."""

    @property
    def pace(self) -> float:
        """How many times faster than usual things move, and the computer plays."""
        return SPEEDS.get(self.speed, 1.0)
