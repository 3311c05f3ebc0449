"""The Qt side. `board.py` is the way in."""
