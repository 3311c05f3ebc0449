"""The knock-out cup."""
