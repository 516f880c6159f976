from noughts.web.socket.liveness import DROP_TICKS, Liveness


def test_a_socket_is_not_dropped_for_silence_while_it_waits_for_our_answer():
    liveness = Liveness()
    liveness.has_sent_message = liveness.is_waiting_for_us = True
    assert {liveness.tick() for _ in range(100)} == {None}

    liveness.is_waiting_for_us = False
    assert [*filter(None, (liveness.tick() for _ in range(DROP_TICKS + 1)))] == ["ping", "drop"]
