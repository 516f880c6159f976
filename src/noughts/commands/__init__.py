"""What each of the `noughts` commands does, once its flags are read."""


class CommandError(Exception):
    """The command cannot go on. The message is one line for whoever ran it."""
