"""Fonts, sounds, icons and licences."""

from pathlib import Path

FOLDER = Path(__file__).parent
