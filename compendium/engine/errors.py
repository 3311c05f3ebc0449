"""Problems that are put to a person in plain words."""


class CompendiumError(Exception):
    """Something a person can put right. The message is fit to show as it stands."""


class IllegalMove(CompendiumError):
    """The rules refuse a move. The message says why, and nothing has changed."""
