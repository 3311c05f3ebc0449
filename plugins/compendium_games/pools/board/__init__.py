"""The Pools on screen. `board.py` is the way in."""
