"""Made `tables.db.xz` and `released.json.xz`. Run it in a checkout of 82d8b85, with this folder."""

import json
import lzma
import sys
import tomllib
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from typing import get_args, get_type_hints

import msgspec
from tableside.games.bastard.underworld.catalogue import wares
from tableside.table.advice import hint
from tableside.table.drafts import Draft
from tableside.table.log import archives, entries, history
from tableside.table.log.telling import follow
from tableside.table.notebook import developing, pictures
from tableside.table.people import returning, seats, tokens
from tableside.table.requests import Arrival, Message, NewTable
from tableside.table.state import empty_table, plot_of
from tableside.table.views import seat_view, waits_for

from tableside.games import find_game
from tableside.games.adventures import adventures_of
from tableside.games.bastard.rules.brain import TakeJob
from tableside.kit import Chance, Refusal, replace
from tableside.kit.reading import read
from tableside.store.database import Append, Row
from tableside.store.opening import open_database
from tableside.table import deciding, drafts
from tests.support import packs
from tests.support.pictures import photo
from tests.support.push import Subscriber, push_service
from tests.support.server import Client, Server

GAMES = ("deeds", "capes", "bastard")
PACKS = {tomllib.loads(text)["game"]: text for text in (packs.DROWNED, packs.GASLIGHT, packs.TIDES)}
CLOCK = drafts.time = SimpleNamespace(now=1_800_000_000, time=lambda: CLOCK.now)
MID_PLAY = {"card_played", "rolled", "rolled_in", "threw", "bet_placed", "roll_opened"}
MADE, SEEN = {}, {key: set() for key in GAMES}


def tags(entry):
    return {event.tag_name() for event in (*entry.table, *entry.game)}


class Evening:
    def __init__(self, database, name, game, **wish):
        self.database, self.chance, self.tokens = database, Chance(name), {}
        self.table = empty_table(f"{len(MADE) + 1:012x}", find_game(game))
        wanted = read(NewTable, {"game": game, "name": "Ann", **wish})
        self.land(seats.found(self.table, wanted, self.chance))
        MADE[name] = self

    def land(self, draft):
        assert self.table.version < 2000
        before, made = self.table, [draft.entry(self.table)] if draft else []
        self.table, more = deciding.follow_up(follow(before, made), self.chance)
        self.last = [*made, *more]
        rows = [Row(each.seq, each.id, entries.encode(each)) for each in self.last]
        game, kept = "" if before.version else before.game_key, draft.kept if draft else ()
        append = Append(before.id, rows, game, None, self.table.clocks.due, kept)
        assert self.database.append([append]) == [True]
        SEEN[before.game_key].update(*map(tags, self.last))
        if draft and draft.token:
            self.tokens[draft.by] = draft.token
        return before.version + 1

    def join(self, name, role="player"):
        self.land(seats.admit(self.table, Arrival(self.table.invitation, name, role), self.chance))
        return self.table.people_ever

    def decide(self, by, **fields):
        message = read(Message, json.loads(msgspec.json.encode({"id": "x", **fields})))
        return deciding.decide(self.table, by, message, self.chance, self.database)

    def ask(self, by, type, **fields):
        return self.land(self.decide(by, request={"type": type, **fields}))

    def move(self, by, type, **fields):
        return self.land(self.decide(by, move={"type": type, **fields}))

    def due(self):
        return next(each.id for each in self.table.roster.people if waits_for(self.table, each.id))

    def hinted(self):
        by = self.due()
        return self.land(self.decide(by, move=hint(self.table, by).move, offered_line=True))

    def curious(self):
        """A move with an event that has not been seen, if there is one."""
        found = []
        for person in self.table.roster.holders():
            offers = list(seat_view(self.table, person).moves)
            for move in (
                offers if len(offers) < 12 else [self.chance.pick(offers) for _ in range(12)]
            ):
                try:
                    found.append(self.decide(person, move=move))
                except Refusal:
                    continue
        new = [draft for draft in found if tags(draft) - SEEN[self.table.game_key]]
        if new or not self.chance.below(3):
            return self.land(self.chance.pick(new or found))
        return self.hinted()

    def picture(self, by, colour, **placing):
        placing, webp = pictures.Placing("x", **placing), developing.developed(photo(colour=colour))
        return self.land(pictures.add(self.table, by, placing, webp, self.database))

    def shown(self):
        log = history.read_log(self.database, self.table.id)
        game, view = self.table.game, self.table.game.view(self.table.state, 1)
        views = {each.id: seat_view(self.table, each.id) for each in self.table.roster.people}
        return {
            "id": self.table.id,
            "game": self.table.game_key,
            "tokens": self.tokens,
            "views": views,
            "characters": game.documents(view),
            "dials": {dial.key: dial.value for dial in game.correctable(view)},
            "archive": archives.pack(log).decode(),
        }


def in_mid_play(database, game, key, name, scenes, **wish):
    at = Evening(database, name, game, adventure=key, **wish)
    if wish.get("role") == "gm":
        at.join("Bo")
    while True:
        at.hinted()
        plot = plot_of(at.table.state)
        assert not plot.ending, name
        is_busy = MID_PLAY & set().union(*map(tags, at.last)) and is_unsettled(at.table)
        if plot.scenes_played >= scenes and plot.scene is not None and is_busy:
            return


def is_unsettled(table):
    """Whether a round, a task or a conflict is waiting for its result."""
    marks = (line for told in reversed(table.story) for line in reversed(told.lines))
    return not next(line for line in marks if line.result or line.card or line.dice).result


def with_everything(database):
    at = Evening(database, "everything", "deeds", role="gm", standing_orders=True)
    ann, bo, cy, wes = 1, at.join("Bo"), at.join("Cy"), at.join("Wes", "watcher")
    at.ask(ann, "remove", person=at.join("Eve", "watcher"))
    at.ask(ann, "load_pack", text=PACKS["deeds"])
    for person in (bo, cy):
        at.land(at.decide(person, move={"type": "roll_hero"}))
    at.ask(cy, "take_back")
    for person in (ann, bo):
        at.ask(person, "answer", proposal=at.table.roster.proposals[0].id, agree=True)
    while not any(
        dial.key == "progress"
        for dial in at.table.game.correctable(at.table.game.view(at.table.state, None))
    ):
        at.hinted()
    at.ask(ann, "correct", key="progress", value=3)
    at.ask(bo, "edit_words", seq=at.ask(bo, "say", text="Helo"), text="Hello")
    at.ask(cy, "withdraw_words", seq=at.ask(cy, "narrate", text="A slip"))
    at.ask(bo, "whisper", to=cy, text="Ann is bluffing")
    at.ask(bo, "roll_dice", dice="2d6+1 for luck")
    at.ask(bo, "ask_oracle", question="Is it locked?")
    at.ask(cy, "prompt", kind="twist")
    at.ask(wes, "pause")
    at.ask(wes, "resume")
    at.ask(cy, "leave_out", subject="Spiders")
    at.ask(ann, "set_rules", hints=False)
    at.ask(ann, "set_rules", hints=True)
    at.picture(bo, "red", note=at.ask(bo, "write_note", title="Diary", text="Mine", readers="me"))
    mole = at.ask(ann, "write_note", title="Mole", text="It is Kit", kind="person", readers="gm")
    at.picture(ann, "blue", note=mole)
    at.ask(ann, "reveal_note", number=mole)
    at.ask(ann, "narrate", text="You found me.", voice="Mole")
    at.ask(cy, "write_note", title="The key", text="Who has it?", kind="thread")
    at.ask(ann, "prepare", plan={"type": "scene", "goal": "Hold the dam"})
    at.picture(bo, "green", portrait=pictures.sitters(at.table, bo)[0].look)
    at.picture(cy, "black", caption="The docks")
    at.ask(cy, "remove_picture", number=at.picture(cy, "white"))
    at.ask(ann, "start_session")
    at.ask(ann, "renew_invitation")
    knock = at.land(returning.ask(at.table, at.table.invitation, bo, tokens.hashed("second")))
    at.ask(ann, "answer_return", id=knock, let_in=True)
    at.land(Draft(ann, [entries.NarratorSet("bard at localhost")]))
    asked = at.land(Draft(bo, [entries.GmAsked()], narration="Who is there?"))
    at.land(Draft(None, [entries.ModelTold("bard", "Rain hammers the roof.", asked, asked)]))
    at.land(Draft(bo, [entries.RetellingAsked(asked, asked)]))
    at.land(Draft(None, [entries.NarratorFailed("It did not answer.")]))
    at.land(Draft(ann, [entries.BotRetried(1)]))
    at.ask(ann, "add_bot")
    at.ask(ann, "clear_seat", number=3)
    at.ask(ann, "pass_hosting", person=bo)
    at.ask(ann, "set_deadline", minutes=60)
    CLOCK.now += 3600
    at.land(None)


def wandering(database, game):
    at = Evening(database, game, game, difficulty="hard")
    for name in ("Bo", "Cy"):
        at.join(name)
    at.ask(1, "load_pack", text=PACKS[game])
    at.ask(1, "unload_pack", name=tomllib.loads(PACKS[game])["name"])
    at.ask(1, "load_pack", text=PACKS[game])
    for _ in range(300):
        at.curious()


def rarities(database):
    """The events that seeded play does not reach."""
    at = Evening(database, "rare-deeds", "deeds")
    at.move(bo := at.join("Bo"), "roll_hero")
    at.move(bo, "restyle")
    at.move(1, "frame", goal="Hold the dam")
    at.move(bo, "edit_hero", hero=find_game("deeds").random_character(at.chance))

    at = Evening(database, "rare-capes", "capes")
    bo = at.join("Bo")
    while not (at.table.state.scene and at.table.state.scene.conflicts):
        at.hinted()
    at.move(1, "restyle", character=at.table.state.scene.roles_of(1)[0].character)
    ballot = {"motion": "code", "conflict": at.table.state.scene.conflicts[0].id, "side": "red"}
    at.move(1, "vote", **ballot)
    at.move(bo, "oppose", **ballot)

    at = Evening(database, "rare-bastard", "bastard")
    thing = {"name": "Tonic", "effects": [{"kind": "armour"}]}
    grinder = msgspec.to_builtins(find_game("bastard").random_character(at.chance))
    grinder |= {
        "items": [thing | {"uses": 2}],
        "god": "Drain",
        "wonders": [thing | {"difficulty": 1}],
    }
    game = find_game("bastard")
    at.land(at.decide(bo := at.join("Bo"), move=game.bring(read(game.character_type, grinder))))
    tinker = read(game.character_type, grinder | {"name": "Cog", "dodge": "Tinker"})
    at.land(at.decide(cy := at.join("Cy"), move=game.bring(tinker)))
    at.move(bo, "restyle")
    at.ask(1, "correct", key="parts", value=500)
    at.move(1, "improve", room="still", price=1)
    at.move(1, "buy", ware=next(w.name for w in wares(at.table.state).weapons), seat=1)
    at.move(1, "take_job", risk=get_args(get_type_hints(TakeJob)["risk"])[0])
    while not at.table.state.board.job:
        at.hinted()
    at.move(1, "write_heist", heist=replace(at.table.state.heist, briefing="The plan has changed."))
    for by in (bo, cy):
        while not at.table.state.board.at(by - 1).able:
            at.land(at.decide(by, move=seat_view(at.table, by).moves[0]))
    at.move(bo, "use", name="Tonic")
    at.move(1, "go")
    for by, purpose, what, tag in (
        (bo, "activate", "", "shrine_lit"),
        (bo, "pray", "Tonic", "prayed"),
        (cy, "make", next(m.name for m in wares(at.table.state).machines if m.level == 1), "built"),
    ):
        while tag not in SEEN["bastard"]:
            if at.table.state.board.parts < 4:
                at.ask(1, "correct", key="parts", value=9)
            if not at.table.state.board.at(by - 1).brain:
                at.ask(1, "correct", key=f"brain {by - 1}", value=1)
            at.move(by, "ask", wish={"purpose": purpose, "what": what, "target": 1})
            at.move(1, "allow", seat=by - 1, difficulty=1)
            at.move(by, "bet", dice=1)
            while at.table.state.board.roll:
                at.hinted()
    at.move(1, "end_heist", won=True)
    at.move(1, "close_session")
    at.move(1, "open_session")


def add_alerts(path):
    at = MADE["everything"]
    with push_service() as service, Server(path, "--alert-hosts", service.host) as server:
        bo = Client(server, {"id": at.table.id, "token": at.tokens[2], "url": ""})
        bo.request("set_alert", url=f"http://{service.host}/bo")
        bo.request("set_push", endpoint=f"http://{service.host}/push", **Subscriber().keys)
        bo.request("set_table_alert", url=f"http://{service.host}/api/webhooks/1/hook")
        routes = ("alerts", "notes", "prepared")
        people = {
            n: Client(server, {"id": bo.id, "token": at.tokens[n], "url": ""}) for n in (1, 2)
        }
        return {
            n: {r: server.http.get(f"{bo.path}/{r}", headers=each.headers).json() for r in routes}
            for n, each in people.items()
        }


def main(out, path):
    files = {f"{game}/pack": text for game, text in PACKS.items()}
    with closing(open_database(str(path))) as database:
        with_everything(database)
        rarities(database)
        for game in GAMES:
            for at, key in enumerate(adventures_of(find_game(game))):
                role = "gm" if at == 1 and game != "capes" else "player"
                in_mid_play(database, game, key, key, 1 + at % 2, bots=2, role=role)
                files[f"{game}/{key}"] = (
                    find_game(game).folder / f"story/adventures/{key}.toml"
                ).read_text("utf-8")
            wandering(database, game)
            kinds = get_args(find_game(game).event_type)
            names = {getattr(kind, "__origin__", kind).__struct_config__.tag for kind in kinds}
            print(game, "lacks", sorted(names - SEEN[game]))
        assert {kind.__struct_config__.tag for kind in get_args(entries.TableEvent)} <= SEEN[
            "deeds"
        ]
        tables = {name: at.shown() for name, at in MADE.items()}
    released = {"now": CLOCK.now, "tables": tables, "files": files, "lists": add_alerts(path)}
    (out / "released.json.xz").write_bytes(lzma.compress(msgspec.json.encode(released)))
    with closing(open_database(str(path))) as database:
        database.run("VACUUM INTO ?", str(whole := path.with_name("whole.db")))
    (out / "tables.db.xz").write_bytes(lzma.compress(whole.read_bytes()))


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(sys.argv[1]), Path(folder, "played.db"))
