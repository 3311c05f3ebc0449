"""The window and its screens. Nothing here names a game."""
