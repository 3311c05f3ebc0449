"""The rules, one subject to a module. `dice_football.py` is the way in."""
