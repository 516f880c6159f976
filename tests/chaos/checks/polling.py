"""A polling connection carries each message once and in order, though requests are repeated."""


def check(evidence, _histories):
    for log in evidence.polling:
        numbered = {}
        for before, messages, after in log.replies:
            if after != before + len(messages):
                yield "polling miscounted", f"{len(messages)} messages led from {before} to {after}"
            for number, message in enumerate(messages, before):
                if numbered.setdefault(number, message) != message:
                    yield "polling changed", f"{numbered[number]} came again as {message}"
        if (pongs := sum(kind == "pong" for kind, _ in numbered.values())) > log.pings:
            yield "polling handled twice", f"{log.pings} pings got {pongs} pongs"
