"""A game of BASTARD! with loaded dice, played by name."""

import msgspec

from tableside.games.bastard.characters.breeds import BREEDS
from tableside.games.bastard.characters.grinders import SAVES
from tableside.games.bastard.events import RollSettled
from tableside.games.bastard.game import GAME
from tableside.games.bastard.rules.difficulty import difficulty, save_target, target_face
from tableside.kit.chance import Chance, RealDice
from tableside.kit.corrections import Corrected
from tableside.kit.lines import Narrated
from tableside.kit.reading import read
from tableside.kit.runner import play, unfold
from tableside.kit.seating import Player, Seated
from tests.support.heists import loading
from tests.support.refusals import refused as refused

SEATS = {"gm": 0, "ann": 1, "bo": 2, "cy": 3, "di": 4}


def grinder(trait="Tough", breed="Human", dodge="Crowscare", **more):
    """A sheet as plain data. By default: Brawn 3, every save 8, and nothing that changes a roll."""
    rule = BREEDS[breed]
    return {
        "breed": breed,
        "dodge": dodge,
        "traits": [*rule.traits, *[trait] * rule.picks_trait],
        "brawn": rule.brawn + rule.free_dice,
        "brain": rule.brain,
        "health": 6,
        "affinity": 6,
        "saves": dict.fromkeys(SAVES, 8),
    } | more


def thinker(*picks, **more):
    """A human with Brain 3."""
    return grinder(*picks, brawn=0, brain=3, **more)


class Crew:
    """A Skipper, and players with the sheets given by name. Other keywords are options."""

    def __init__(self, **given):
        sheets = {name: given.pop(name) for name in SEATS if name in given}
        self.state, self.log = GAME.start(read(GAME.options_type, given)), []
        self.story, self.settled = [], None
        self.apply(Seated((Player(0, "Gina"),)))
        for name, sheet in (sheets or {"ann": grinder()}).items():
            self.join(name, sheet)

    def apply(self, *events):
        self.state, _ = unfold(GAME, self.state, events, Chance(0))
        assert list(GAME.breaches(self.state)) == []

    def join(self, name, sheet):
        self.apply(Seated((*self.board.players, Player(SEATS[name], name.title()))))
        return self.do(name, "bring_grinder", grinder={"name": name.title()} | sheet)

    def do(self, who, type, faces="", **fields):
        """Make a move, which must throw exactly these faces."""
        move, before = read(GAME.move_type, {"type": type, **fields}), self.state
        chance = RealDice(map(int, faces.split()), Chance(0))
        after, events = play(GAME, before, SEATS[who], move, chance)
        chance.check_all_used()
        self.state = after
        for event in events:
            assert msgspec.json.decode(msgspec.json.encode(event), type=GAME.event_type) == event
            self.story += [event.text] if isinstance(event, Narrated) else []
            self.settled = event if isinstance(event, RollSettled) else self.settled
            self.log += [line.text for line in GAME.tell(before, event)]
            before = GAME.evolve(before, event)
        assert list(GAME.breaches(self.state)) == []
        return self

    def roll_in(self, name):
        return self.do(name, "opening_roll", "3 " * (self[name].brawn + self[name].brain))

    def plan(self, *challenges, **statics):
        """Brief a heist, roll in with no Luck or Owed, and set the statics given by name."""
        self.do("gm", **loading({"name": "The Mint", "challenges": challenges}))
        self.do("gm", "brief", source="written")
        for member in self.board.members:
            name = list(SEATS)[member.seat]
            self.roll_in(name).do(name, "set_statics", subjects=statics.get(name, "").split())
        return self

    def go(self, *challenges, **statics):
        return self.plan(*challenges, **statics).do("gm", "go")

    def call(self, difficulty=3, threat=0, seats=(), faces="", **challenge):
        challenge = {"name": "The door", "pool": "brawn", "difficulty": difficulty} | challenge
        return self.do("gm", "call", faces, challenge=challenge, threat=threat, seats=seats)

    def save(self, save="reflex", **more):
        return self.call(kind="save", save=save, **more)

    def fight(self, *foes, **more):
        """Every hit die rolls 8. The default foe is a Thug with one."""
        foes = [{"name": "Thug"} | foe for foe in foes or [{}]]
        faces = "8 " * sum(foe.get("hit_dice", 1) for foe in foes)
        return self.call(kind="fight", foes=foes, faces=faces, **more)

    def bet(self, name, dice, faces=""):
        return self.do(name, "bet", faces, dice=dice)

    def owe(self, name, on="success", faces=""):
        return self.do(name, "spend", faces, on=on, owe=True)

    def attack(self, name, dice, faces="", foe=1):
        return self.do(name, "act", faces, action="attack", target=foe, dice=dice)

    def wait(self, *names):
        for name in names:
            self.do(name, "act", action="wait")
        return self

    def strike(self, name, faces, foe=1, threat=0):
        return self.do("gm", "strike", faces, foe=foe, seat=SEATS[name], threat=threat)

    def hurt(self, name, faces):
        return self.do("gm", "hurt", faces, seats=[SEATS[name]], sides=20)

    def ask(self, name, purpose, **wish):
        return self.do(name, "ask", wish={"purpose": purpose, **wish})

    def allow(self, name, purpose, difficulty=3, **wish):
        self.ask(name, purpose, **wish)
        return self.do("gm", "allow", seat=SEATS[name], difficulty=difficulty)

    def correct(self, key, value):
        dial = self.correctable()[key]
        assert dial.low <= value <= dial.high
        correction = Corrected(key, dial.label, dial.value, value)
        self.apply(correction, *GAME.consequences(self.state, correction))
        return self

    def correctable(self):
        return {dial.key: dial for dial in GAME.correctable(GAME.view(self.state, 0))}

    def waiting(self):
        return {list(SEATS)[wait.seat]: wait.to for wait in GAME.waiting_on(self.state)}

    def offers(self, name):
        return GAME.offers(GAME.view(self.state, SEATS[name]))

    def prompt(self, name):
        return GAME.prompt(GAME.view(self.state, SEATS[name]))

    def pick(self, name, text, faces=""):
        (move,) = (choice.move for choice in self.prompt(name).choices if choice.text == text)
        return self.do(name, faces=faces, **msgspec.json.decode(msgspec.json.encode(move)))

    def bots(self, *names):
        bots = [SEATS[name] for name in names]
        self.apply(
            Seated(tuple(Player(x.seat, x.name, x.seat in bots) for x in self.board.players))
        )
        return self

    def advice(self, name):
        return GAME.bot(GAME.view(self.state, SEATS[name]), Chance(0))

    def face(self, name="ann"):
        return target_face(self[name].grinder, self.board.roll)

    def save_needs(self, name="ann"):
        return save_target(self[name], self.board.roll)

    def __getitem__(self, name):
        return self.board.at(SEATS[name])

    @property
    def board(self):
        return self.state.board

    @property
    def needed(self):
        return difficulty(self.board, self.board.roll)

    @property
    def successes(self):
        return self.board.roll.successes

    @property
    def won(self):
        """Whether the last roll is over, and was a success."""
        return not self.board.roll and self.settled.success

    @property
    def foe(self):
        return self.board.fight.enemies[0]


def alone(*picks, statics="", **more):
    """Ann, by herself, on a heist that has begun."""
    return Crew(ann=grinder(*picks, **more)).go(ann=statics)


def pair(**options):
    return Crew(**{"ann": grinder(), "bo": grinder()} | options).go()


def made(faces="3 3", options=None, **picks):
    """A new sheet. Saves are picked, so that by default the faces are the two vitals dice."""
    picks = {
        "breed": "Human",
        "dodge": "Grunt",
        "trait": "Lucky",
        "saves": dict.fromkeys(SAVES, 8),
    } | picks
    return Crew(**options or {}).do("ann", "make_grinder", faces, **picks)["ann"].grinder
