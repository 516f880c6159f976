"""Our frames, held against those of the websockets library."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from websockets.frames import Frame, Opcode
from websockets.protocol import Protocol, Side

from noughts.web import frames

TEXT, BINARY, CONT, PING = Opcode.TEXT, Opcode.BINARY, Opcode.CONT, Opcode.PING

payloads = st.binary(max_size=200) | st.sampled_from([125, 126, 127, 1000]).map(bytes)
pings = st.lists(st.binary(max_size=125), max_size=1)
messages = st.tuples(
    st.sampled_from([TEXT, BINARY]), st.lists(st.tuples(pings, payloads), min_size=1, max_size=4)
)


def wire(opcode, payload=b"", *, final=True):
    return Frame(opcode, payload, final).serialize(mask=True)


def read(*chunks):
    reader, found = frames.Reader(), []
    for chunk in chunks:
        reader.feed(chunk)
        found += iter(reader.next, None)
    return found


@given(st.lists(messages, max_size=4), st.booleans(), st.data())
def test_messages_come_out_whole_however_they_are_fragmented_and_cut(sent, masked, data):
    stream, expected = b"", []
    for opcode, parts in sent:
        for index, (interruptions, part) in enumerate(parts):
            stream += b"".join(wire(PING, ping) for ping in interruptions)
            expected += [(PING, ping) for ping in interruptions]
            frame = Frame(CONT if index else opcode, part, fin=index == len(parts) - 1)
            stream += frame.serialize(mask=masked)
        expected.append((opcode, b"".join(part for _, part in parts)))
    cuts = sorted(data.draw(st.lists(st.integers(0, len(stream)))))
    assert read(*map(stream.__getitem__, map(slice, [0, *cuts], [*cuts, None]))) == expected
    assert read(*(bytes([byte]) for byte in stream)) == expected


@pytest.mark.parametrize("begun", [b"", wire(TEXT, b"a", final=False)], ids=["idle", "mid-message"])
@pytest.mark.parametrize("length", [0, 125, 126])
def test_every_first_byte_is_accepted_or_refused_as_the_library_would(begun, length):
    for first in range(256):
        stream = begun + bytes([first]) + wire(BINARY, b"a" * length)[1:]
        if first == 0x88:
            continue  # What a close frame holds is checked apart.
        peer = Protocol(Side.SERVER)
        peer.receive_data(stream)
        refused = True
        with suppress(frames.BrokenStreamError):
            read(stream)
            refused = False
        assert refused == (peer.parser_exc is not None), hex(first)


@pytest.mark.parametrize(
    "stream",
    [
        wire(TEXT, bytes(4097))[:4],
        b"\x81\xff" + b"\xff" * 8,
        wire(TEXT, bytes(4000), final=False) + wire(CONT, bytes(97))[:2],
        wire(TEXT, final=False) + wire(CONT, final=False) * frames.MAX_FRAGMENTS,
    ],
    ids=["one frame", "the longest length", "two frames", "empty frames"],
)
def test_too_much_is_refused_at_the_header_that_declares_it(stream):
    with pytest.raises(frames.BrokenStreamError) as broken:
        read(stream)
    assert broken.value.code == 1009


def test_a_message_may_be_as_large_and_as_broken_up_as_the_bounds_say():
    part = b"0123456789abcdef"
    stream = wire(TEXT, part, final=False) + wire(CONT, part, final=False) * 254 + wire(CONT, part)
    assert read(stream * 2) == [(TEXT, part * 256)] * 2


@pytest.mark.parametrize("length", [0, 125, 126, 2**16 - 1, 2**16])
def test_what_we_build_is_what_the_library_would(length):
    payload = b"a" * length
    assert frames.build(frames.TEXT, payload) == Frame(TEXT, payload).serialize(mask=False)
