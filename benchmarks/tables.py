"""Tables of people, at their usual size and at each game's limits, played through `/api` alone."""

import tomllib
from collections.abc import Callable
from itertools import count

from tests.support.heists import loading
from tests.support.server import Client, Server, tableside

NAME, TRAIT, TITLE, PHRASE, PROSE = 40, 60, 80, 200, 2000
MOST_PLAYERS = 8
_FILLER = "the lamps go out along the quay and somebody runs for the last tram "
_serial = count(1)


def text(length: int) -> str:
    """Words of exactly this length, unlike any others."""
    return f"No {next(_serial)} {_FILLER * 30}"[: length - 1] + "s"


class Table:
    """People who follow the hints. `adapt` may swap a hint for a move that keeps the table large."""

    def __init__(self, server: Server, game: str, people: int) -> None:
        self.host = server.table(game, "Ann")
        self.people = [self.host, *(self.host.invite(f"Player {n}") for n in range(1, people))]
        self.seats = {view(person)["seat"]: person for person in self.people}
        self.adapt: Callable[[Client, dict], dict] = lambda person, hint: hint

    def board(self) -> dict:
        return view(self.host)["view"]["board"]

    def next_move(self) -> tuple[Client, dict]:
        person = self.seats[view(self.host)["waiting_on"][0]["seat"]]
        return person, self.adapt(person, get(person, "/hint")["move"])

    def play(self) -> None:
        person, move = self.next_move()
        person.move(move)

    def correct(self, key: str, value: int) -> None:
        self.host.request("correct", key=key, value=value)
        for person in self.people[1:]:
            for proposal in view(person)["table"]["proposals"]:
                person.request("answer", proposal=proposal["id"], agree=True)


def get(person: Client, route: str):
    response = person.server.http.get(f"{person.path}{route}", headers=person.headers)
    assert response.status_code == 200, response.text
    return response.json()


def view(person: Client) -> dict:
    """Without its story, which is slow to send."""
    return get(person, "?since=999999")


def usual(server: Server, game: str) -> Table:
    """Four people, one of them the GM if the game has one, and whatever the hints suggest."""
    return Table(server, game, 4)


def largest_deeds(server: Server) -> Table:
    """A GM and eight heroes, with every text at its longest."""
    table = Table(server, "deeds", MOST_PLAYERS + 1)
    rolled = tomllib.loads(tableside("character", "new", "deeds", "--random", "--seed", 1).stdout)
    for player in table.people[1:]:
        traits = [each | {"name": text(NAME), "detail": text(PHRASE)} for each in rolled["traits"]]
        hero = {"name": text(NAME), "description": text(PROSE), "traits": traits}
        player.move({"type": "bring_hero", "hero": hero})

    def frame_at_length(person: Client, hint: dict) -> dict:
        stakes = ("goal", "success", "failure") if hint["type"] == "frame" else ()
        return hint | {field: text(PHRASE) for field in stakes}

    table.adapt = frame_at_length
    return table


def largest_capes(server: Server) -> Table:
    """Eight players with three characters each, a cast of 60, 20 conflicts and a 30-line Code."""
    table = Table(server, "capes", MOST_PLAYERS)
    for _ in range(60):
        table.host.move({"type": "create", "character": _longest_character()})
    for _ in range(30):
        table.host.move({"type": "amend_code", "never": text(PHRASE)})
    for dial in get(table.host, "/dials"):
        if "tokens" in dial["key"]:
            table.correct(dial["key"], 2)

    def crowd_the_scene(person: Client, hint: dict) -> dict:
        offered = {move["type"]: move for move in view(person)["moves"]}
        if "frame" in offered:
            return offered["frame"] | {"setting": text(PHRASE)}
        if "bring" in offered:
            return offered["bring"]
        if "introduce" in offered:
            return offered["introduce"] | {"kind": "goal", "text": text(PHRASE)}
        return hint

    table.adapt = crowd_the_scene
    while len((table.board()["scene"] or {}).get("conflicts", ())) < 20:
        table.play()
    assert len(table.board()["scene"]["roles"]) == 3 * MOST_PLAYERS
    return table


def _longest_character() -> dict:
    drives = enumerate(("Justice", "Truth", "Love", "Hope", "Duty"), 1)
    return {
        "name": text(NAME),
        "description": text(PROSE),
        "powers": [text(TRAIT) for _ in range(4)],
        "attitudes": [text(TRAIT) for _ in range(4)],
        "styles": [{"name": text(TRAIT)} for _ in range(4)],
        "drives": [
            {"name": name, "rank": rank, "exemplar": text(NAME), "conflict": text(PHRASE)}
            for rank, name in drives
        ],
    }


def largest_bastard(server: Server) -> Table:
    """A Skipper and eight grinders with full sheets, on a heist of 30 long challenges."""
    table = Table(server, "bastard", MOST_PLAYERS + 1)
    for player in table.people[1:]:
        player.move({"type": "make_grinder", "name": text(NAME)})
        gear = "\n".join(text(PHRASE - 1) for _ in range(PROSE // PHRASE))
        spells = [{"name": text(NAME)} for _ in range(20)]
        sheet = {"description": text(PROSE), "god": text(NAME), "gear": gear, "spells": spells}
        player.move({"type": "edit_sheet", **sheet})
    contacts = {field: text(PHRASE) for field in ("brain", "fence", "haven")}
    table.people[1].move({"type": "set_crew", "plan": text(PROSE), **contacts})
    table.host.move(loading(_longest_heist()))

    def brief_that_heist(person: Client, hint: dict) -> dict:
        return hint | {"source": "written"} if hint["type"] == "brief" else hint

    table.adapt = brief_that_heist
    while not (table.board()["job"] or {}).get("going"):
        table.play()
    return table


def _longest_heist() -> dict:
    def challenge(kind: str) -> dict:
        foes = [{"name": text(NAME), "damage": 4} for _ in range(12 * (kind == "fight"))]
        return {"name": text(TITLE), "kind": kind, "text": text(PROSE), "foes": foes}

    return {
        "name": text(TITLE),
        "briefing": text(PROSE),
        "rumours": [text(NAME) for _ in range(12)],
        "challenges": [challenge(kind) for kind in ("task", "save", "fight") * 10],
    }


_LARGEST = {"deeds": largest_deeds, "capes": largest_capes, "bastard": largest_bastard}


def largest(server: Server, game: str) -> Table:
    return _LARGEST[game](server)
