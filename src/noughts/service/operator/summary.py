"""The line that tells the log each hour what this node has done."""

import logging
import time

from prometheus_client.metrics import MetricWrapperBase

from noughts import metrics

log = logging.getLogger(__name__)

INTERVAL_SECONDS = 3600

_COUNTERS = {
    "moves": metrics.MOVES,
    "rounds": metrics.ROUNDS,
    "sign-ups": metrics.SIGN_UPS,
    "tournaments": metrics.TOURNAMENTS,
    "refusals": metrics.REFUSALS,
}
_GAUGES = {
    "games": metrics.GAMES,
    "sockets": metrics.SOCKETS,
    "polling": metrics.POLLING_CONNECTIONS,
}


class HourlySummary:
    """Logs how far each counter has risen since its last line, and what is open now."""

    def __init__(self) -> None:
        self._due = time.monotonic() + INTERVAL_SECONDS
        self._logged = dict.fromkeys(_COUNTERS, 0)

    async def log_if_due(self) -> None:
        """Write the line once its hour is up. The service calls this periodically."""
        if time.monotonic() < self._due:
            return
        totals = {name: _value(counter) for name, counter in _COUNTERS.items()}
        log.info(
            "In the last hour: %s. Now: %s.",
            ", ".join(f"{name} {total - self._logged[name]}" for name, total in totals.items()),
            ", ".join(f"{name} {_value(gauge)}" for name, gauge in _GAUGES.items()),
        )
        self._due, self._logged = time.monotonic() + INTERVAL_SECONDS, totals


def _value(metric: MetricWrapperBase) -> int:
    """A gauge's value, or a counter's over all of its labels."""
    samples = (sample for family in metric.collect() for sample in family.samples)
    return round(sum(each.value for each in samples if not each.name.endswith("_created")))
