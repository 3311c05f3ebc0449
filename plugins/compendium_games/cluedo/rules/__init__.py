"""The rules of Cluedo: pure, and split by subject."""
