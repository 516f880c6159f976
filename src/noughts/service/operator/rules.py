"""The operator's rules for who may come in, and what they may be called."""

from typing import NamedTuple

from noughts.service.operator.blocked_words import BlockedWords


class OperatorRules(NamedTuple):
    """The settings that the service enforces. The defaults admit everybody and every name."""

    sign_ups_open: bool = True
    blocked_words: BlockedWords = BlockedWords()
    passphrase: str | None = None
