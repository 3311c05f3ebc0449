"""Measurements, each beside its baseline in the same run. Run a module with `python -m`."""
