"""Competitions: the cup, the league and the games night."""
