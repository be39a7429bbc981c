"""The root of the exception tree."""


class WheatStookError(Exception):
    """A problem whose message is meant for the user, and says what to do about it."""
