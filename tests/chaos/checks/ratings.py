"""Each round counts once in its players' tallies and ratings."""

from collections import Counter, defaultdict

from tests.chaos.checks.history import player_of

NEWCOMERS_RATING = 1500


def check(evidence, histories):
    yield from _tallies_match_the_rounds(evidence.tables)
    yield from _rated_rounds_are_rated_once(evidence.tables, histories.values())
    yield from _ratings_follow_from_their_changes(evidence.tables)


def _tallies_match_the_rounds(tables):
    """In a run every row of `players` is an account, and none plays itself."""
    counted = Counter(
        (player_of(row, mark), _fate(row, mark))
        for row in tables["rounds"]
        if "cpu" not in (row["x_player"], row["o_player"])
        for mark in "XO"
    )
    for player in tables["players"]:
        for fate in ("wins", "draws", "losses"):
            if player[fate] != (count := counted[player["id"], fate]):
                yield "wrong tally", f"{player} has {count} {fate} in history"


def _rated_rounds_are_rated_once(tables, histories):
    due = Counter(
        (row["id"], player_of(row, mark))
        for history in histories
        if history.game["rated"]
        for rows in history.results.values()
        for row in rows
        if len(row["moves"]) >= 2  # A round is rated only once both have moved.
        for mark in "XO"
    )
    made = Counter((change["round"], change["player"]) for change in tables["rating_changes"])
    for round_and_player in (due - made) + (made - due):
        yield "not rated once", str(round_and_player)


def _ratings_follow_from_their_changes(tables):
    """Each change starts where another ended, so none was applied twice or written over."""
    chains = defaultdict(list)
    for change in tables["rating_changes"]:
        chains[change["player"], change["variant"]].append(change)
    for rating in tables["ratings"]:
        chain = chains.pop((rating["player"], rating["variant"]), [])
        starts = sorted([rating["rating"], *(change["before"] for change in chain)])
        ends = sorted([NEWCOMERS_RATING, *(change["after"] for change in chain)])
        if starts != ends or rating["rounds"] != len(chain):
            yield "wrong rating", f"{rating} does not follow from its {len(chain)} changes"
    yield from (("wrong rating", f"{whose} has changes and no rating") for whose in chains)


def _fate(row, mark):
    return {mark: "wins", "draw": "draws"}.get(row["winner"], "losses")
