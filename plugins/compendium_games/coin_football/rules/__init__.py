"""The rules, one subject to a module. `coin_football.py` is the way in."""
