"""The rules of the Pools. `pools.py` is the way in."""
