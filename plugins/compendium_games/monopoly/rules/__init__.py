"""The rules, one subject to a module. `monopoly.py` is the way in."""
