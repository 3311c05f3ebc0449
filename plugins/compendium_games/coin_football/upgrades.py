"""Brings what older formats saved up to date."""

from typing import Any


def _from_1(entry: dict[str, Any]) -> dict[str, Any]:
    """A match that is under way keeps its set pieces. Presets and set-ups take the source's."""
    if not entry.get("only_rules"):
        entry["position"]["house"].setdefault("set_pieces", "ours")
    return entry


UPGRADES = {1: _from_1}
