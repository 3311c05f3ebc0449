"""Money is counted in half tokens, and shown as tokens and halves."""


def figure(halves: int) -> str:
    """'8½', '½', '−2'."""
    whole, half = divmod(abs(halves), 2)
    return f"{'−' * (halves < 0)}{whole if whole or not half else ''}{'½' * half}"


def tokens(halves: int) -> str:
    """'8½ tokens', '1 token', 'half a token'."""
    return {1: "half a token", 2: "1 token"}.get(halves, f"{figure(halves)} tokens")
