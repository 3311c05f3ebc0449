"""Coin football at the table. `board.py` is the way in."""
