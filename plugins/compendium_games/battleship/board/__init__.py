"""The Qt side of Battleship. `board.py` is the way in."""
