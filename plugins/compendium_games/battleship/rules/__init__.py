"""Battleship's rules: one set for every edition, with the grid and the shapes as data."""
