"""Ways to spoil an input. All work on bytes, since the worst of them no encoder would write."""

import json

TEXTS = [
    b"",
    b" \t",
    b"\x00",
    b"a\x00b",
    b"\r\nSet-Cookie: a=b",
    b"\xff\xfe",
    b"\xed\xa0\x80",  # half of a surrogate pair
    "\u202e\u200b\ufeff\U0010ffff".encode(),
    "ß\u0130\ufb03\ufdfa\u00b2\u0663".encode(),  # Folding or parsing these changes their length.
    ("\ufdfa" * 32).encode(),
    ("e" + "\u0301" * 500).encode(),
    b"x" * 3000,
    b"0" * 24,
    b"0" * 32,
    b"-" * 36,
    b"-1",
    b"999999999",
    b"9" * 1000,
    b"../../../etc/passwd",
    b"' OR ''='; --",
    b"%s %(x)s {0} %ff $1 :x",
]

STRINGS = [
    *(b'"%s"' % text for text in (b"\xff", b"\xed\xa0\x80", b"\x00", rb"\ud800", rb"\udc00\ud800")),
    *(json.dumps(text.decode(errors="ignore"), ensure_ascii=False).encode() for text in TEXTS),
]
NUMBERS = [
    *b"0 -1 -0 1.5 1e2 1e999 NaN 20 361".split(),
    *(b"%d" % number for number in (2**31, 2**63 - 1, 2**63, 2**64, -(2**63) - 1, 10**1000)),
]
OTHERS = [
    *b'null true 4 "4" {} [null]'.split(),
    b"[" * 1500 + b"]" * 1500,
    b'{"":' * 700 + b"0" + b"}" * 700,
]
VALUES = [*STRINGS, *NUMBERS, *OTHERS]

GROWING_MESSAGES = [
    b'{"type": "%s"}' % (text * (4080 // len(text))) for text in (b"x", b"\x7f", b"\xff", rb"\\")
]
"""Messages of nearly the greatest size, most of which grow when they are quoted or escaped."""

HEADER_VALUES = [
    *(text for text in TEXTS if b"\r" not in text),
    *b'gzip deflate br 100-continue websocket https * , " [ [::1 :: ::1%eth0 @ / . ..'.split(),
    *b"a:99999 a:-1 a:b a@b a..b xn-- xn--0 http:// http://[ http://a:b //a\\b null".split(),
    b"http://\xff/\xff",
    "http://é\u200d\u2100.example".encode(),
    "é\u00b2.example:\u0663".encode(),
    b"a." * 125,
    b"Bearer \xff",
    b"Bearer " + b"-" * 36,
    b'noughts_guest=\xff; noughts_sign_in="; =; $Path=a; a,b=c',
    b"noughts_guest=" + b"0" * 32 + b"; noughts_sign_in=" + b"0" * 32,
    *(b"noughts_language=" + text for text in (*TEXTS[5:9], b"", b"../en", b'"\\377', b"DE")),
    *b"de;q=x ;q=1 - de- ZH-hant-x-\xff ../en".split(),
    b"a," * 4000,
]

_HOLE = "a hole"


def spoiled_json(example, fields, random):
    """The example with bad values in each place, with each field gone, and garbled.

    Any of `fields` that it lacks is added, with every bad value.
    """
    for holed, good in _holes(example):
        text = json.dumps(holed).encode()
        for value in [*{str: STRINGS, int: NUMBERS}.get(type(good), ()), *OTHERS]:
            yield text.replace(json.dumps(_HOLE).encode(), value)
    for field in example:
        yield json.dumps({name: example[name] for name in example if name != field}).encode()
    text = json.dumps(example).encode()
    for field in sorted(set(fields) - set(example)):
        yield from (b'%s, "%s": %s}' % (text[:-1], field.encode(), value) for value in VALUES)
    for _ in range(5):
        yield b'{"%s": %s, %s' % (random.choice(TEXTS[:8]), random.choice(VALUES), text[1:])
    yield from (garbled(text, random) for _ in range(10))


def crossbred(examples, random):
    """An object made of any examples' fields, most of them with values that were good there."""
    fields = [field for example in examples for field in example.items()]
    pairs = [
        b"%s: %s" % (json.dumps(name).encode(), json.dumps(value).encode())
        if random.random() < 0.9
        else b"%s: %s" % (json.dumps(name).encode(), random.choice(VALUES))
        for name, value in [*random.choice(examples).items(), *random.sample(fields, 2)]
    ]
    return b"{%s}" % b", ".join(pairs)


def garbled(data, random):
    start = random.randrange(len(data))
    end = start + random.choice([0, 1, 1, 2, 8, len(data)])
    patch = random.choice([b"", random.randbytes(1), random.choice(TEXTS), data[start:end] * 2])
    return data[:start] + patch + data[end:]


def _holes(value):
    """The value with a hole in each place in turn, and what was in that place."""
    yield _HOLE, value
    if isinstance(value, dict):
        for field in value:
            yield from ((value | {field: holed}, good) for holed, good in _holes(value[field]))
    elif isinstance(value, list) and value:
        yield from (([*value[:-1], holed], good) for holed, good in _holes(value[-1]))
