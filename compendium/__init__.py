"""Parlour Compendium: family board games behind one engine interface."""
