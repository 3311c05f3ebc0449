"""Cluedo at the table: the Qt side. `board.py` is the way in."""
