"""Simple ways to play from a position, as a browser gets it."""

_EAGER = ("city", "settle", "roll", "buy", "road")


def choose(position, seat, chance):
    """Pick a legal move at random, building when it can so that games stay short."""
    if position["phase"] == "discard":
        me = position["players"][seat]
        cards = [resource for resource, held in me["hand"].items() for _ in range(held)]
        return " ".join(["discard", *chance.sample(cards, me["discard"])])
    legal = position["legal"]
    for verb in _EAGER:
        if eager := [move for move in legal if move.startswith(verb)]:
            return chance.choice(eager)
    return chance.choice(legal)


def a_road(table):
    return next(move for move in table.position["legal"] if move.startswith("road"))


def play_out(sockets, chance, stop=lambda: False):
    """Play every socket's seat until the game is over, or `stop()` holds."""
    first = sockets[0]
    while not first.result and not stop():
        waited = [s for s in sockets if s.seat in first.table["to_move"]]
        if not waited:
            first.receive()
            continue
        mover = waited[0]
        mover.until(lambda mover=mover: mover.version >= first.version)
        if mover.my_move:
            answer = mover.ask("move", move=choose(mover.position, mover.seat, chance))
            assert answer["type"] == "ack" or answer["code"] == "stale", answer
        first.until(lambda mover=mover: first.version >= mover.version)
    for socket in sockets:
        socket.until(lambda socket=socket: socket.version >= first.version)
