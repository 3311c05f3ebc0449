"""Which words there are, how common each is, and what it means."""
