from tests.harness.match import X_WINS, Match
from tests.web.practice.scenes import fault, reached


def test_a_finished_round_is_played_on_against_the_cpu_through_a_restart(serve):
    server = serve()
    match = Match(server.visitor(), server.visitor())
    start, me = {"round": match.finish()["roundId"], "moves": 4}, match.host
    created = me.create_game(cpu="master", start=start)
    server.kill()
    server.start()

    seat = me.sit("host", gameId=created["id"])
    state = seat.state()
    assert (state["moveCount"], state["lastMove"], state["settings"]["start"]) == (4, 4, start)
    assert seat.refusal("undo") == "nothing-to-undo"
    seat.send("move", cell=2)
    round_id = seat.until("end", winner="X")["roundId"]
    assert me.get(f"/api/rounds/{round_id}")["moves"] == list(X_WINS)
    assert reached(me) == []
    assert seat.ask("new-round")["board"] == state["board"]


def test_only_a_position_of_a_finished_round_can_be_started_from(server, match):
    def refusal(round_id, moves, cpu="easy", **board):
        settings = {"cpu": cpu, "start": {"round": round_id, "moves": moves}, **board}
        return fault(match.host.request("POST", "/api/games", settings))

    match.play(*X_WINS[:2])
    assert match.x.state()["roundId"] is None
    assert refusal(match.token[:24], 1) == (404, "no-such-round")
    round_id = match.finish(X_WINS[2:])["roundId"]
    assert refusal(round_id, 5) == refusal(round_id, 6) == (400, "start-after-end")
    assert refusal(round_id, 1, variant="misere") == (400, "start-on-other-board")
    assert refusal(round_id, 1, cpu=None) == (400, "request-invalid")
