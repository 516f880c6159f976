"""The tournament formats, by name. Each is one file that implements `FormatRules`."""

from noughts.tournament.formats.interface import FormatRules
from noughts.tournament.formats.knockout import Knockout
from noughts.tournament.formats.round_robin import RoundRobin
from noughts.tournament.state import Format

FORMATS: dict[Format, FormatRules] = {"round-robin": RoundRobin(), "knockout": Knockout()}
