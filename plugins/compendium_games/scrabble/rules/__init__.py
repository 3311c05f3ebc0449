"""The rules. `scrabble.py` is the way in."""
