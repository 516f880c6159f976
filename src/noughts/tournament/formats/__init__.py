"""The tournament formats, by name. Each is a class that implements `FormatRules`."""

from noughts.tournament.formats.arena import Arena
from noughts.tournament.formats.interface import FormatRules
from noughts.tournament.formats.knockout import Knockout
from noughts.tournament.formats.round_robin import RoundRobin
from noughts.tournament.state import Format

FORMATS: dict[Format, FormatRules] = {
    "arena": Arena(),
    "round-robin": RoundRobin(),
    "knockout": Knockout(),
}
