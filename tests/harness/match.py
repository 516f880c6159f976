"""Two clients seated in a started game, and move lists that end a round."""

X_WINS = (0, 3, 1, 4, 2)
O_WINS = (0, 3, 1, 4, 8, 5)
DRAW = (0, 1, 2, 4, 3, 5, 7, 6, 8)


class Match:
    """A started game. `x` and `o` are the sockets of the host and the friend."""

    def __init__(self, host, friend, **settings):
        self.host, self.friend = host, friend
        created = host.create_game(**settings)
        self.id, self.token = created["id"], created["token"]
        self.x = host.sit("host", gameId=self.id)
        self.o = friend.sit("join", token=self.token)
        self.start = self.x.until("start")
        self.o.until("start")

    def play(self, *cells, first="X"):
        play(*((self.x, self.o) if first == "X" else (self.o, self.x)), cells)

    def finish(self, cells=X_WINS):
        self.play(*cells)
        self.o.expect("end")
        return self.x.expect("end")

    def play_again(self):
        self.x.send("new-round")
        self.o.expect("new-round")
        return self.x.expect("new-round")


class QuickMatch(Match):
    """Two visitors paired by quick match. `host` is whichever of them drew X."""

    def __init__(self, *visitors, **board):
        sockets = [visitor.socket() for visitor in visitors]
        for socket in sockets:
            socket.send("seek", **board)
        for socket in sockets:
            matched = socket.until("matched", patience=60)
            socket.joined = socket.ask("join", token=matched["token"], key=matched["key"])
        self.token = matched["token"]
        for visitor, socket in zip(visitors, sockets, strict=True):
            self.start = socket.until("start")
            if self.start["you"] == "X":
                self.host, self.x = visitor, socket
            else:
                self.friend, self.o = visitor, socket


def play(first, second, cells):
    """Take turns. Each move must be the next thing that both sockets hear."""
    for ply, cell in enumerate(cells):
        (first, second)[ply % 2].send("move", cell=cell)
        heard = [socket.expect("move", cell=cell) | {"clock": None} for socket in (first, second)]
        assert heard[0] == heard[1]  # Two nodes read the clock at slightly different moments.
