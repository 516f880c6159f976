"""The work of each `noughts` command. `noughts.cli` declares their flags."""


class CommandError(Exception):
    """A failure that ends a command. Its message is one line for whoever ran it."""
