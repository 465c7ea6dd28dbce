"""A game of Capes with loaded dice, played by name.

Ann plays Arc, a hero. Bo plays Bane, a villain. Cy plays Comet, a super with no Drives, and Di
plays Dana, who is no super. A card is written as its dice: "6 4 v 3" is Blue 6,4 against Red 3.
A die is written as "red", or "red 2" for the second; `on` is the conflict's number.
"""

import pytest
from msgspec.structs import replace

from tableside.games.capes.conflicts import COLOURS, Conflict, Side
from tableside.games.capes.game import GAME
from tableside.games.capes.options import PRESETS
from tableside.kit.chance import Chance, RealDice
from tableside.kit.corrections import Corrected
from tableside.kit.options import read_options
from tableside.kit.reading import read
from tableside.kit.runner import play, unfold
from tableside.kit.seating import Player, Seated

SEATS = {"ann": 1, "bo": 2, "cy": 3, "di": 4}
NAMES = {seat: name for name, seat in SEATS.items()}
HERO = {
    "summary": {"Hope": 1, "Truth": 2, "Justice": 3, "Love": 4},
    "published": {"Hope": 1, "Truth": 1, "Duty": 1, "Justice": 3, "Love": 3},
}
VILLAIN = {
    "summary": {"Fear": 1, "Despair": 2, "Pride": 3},
    "published": {"Fear": 1, "Obsession": 1, "Power": 2, "Despair": 2, "Pride": 3},
}

both_presets = pytest.mark.parametrize("preset", PRESETS)


def character(name="Arc", drives=(), mundane=False, **more):
    """A character as plain data. Each column is listed from rank 1 up."""
    return {
        "name": name,
        "skills" if mundane else "powers": ["Spark", "Glide", "Shield", "Blast", "Nova"],
        "styles": [{"name": "Quips"}, {"name": "Feints"}, {"name": "Swoops", "super": not mundane}],
        "attitudes": ["Shy", "Calm", "Bold", "Grim"],
        "drives": [{"name": drive, "rank": rank} for drive, rank in dict(drives).items()],
    } | more


def spot(die, on=1):
    side, _, nth = die.partition(" ")
    return {"conflict": on, "side": side, "die": int(nth or 1) - 1}


class FirstPick(Chance):
    def below(self, bound):
        return 0


class Comic:
    """Players and a cast, numbered like their seats. Ann is the first Starter."""

    def __init__(self, players=2, bots=(), **options):
        self.state, self.log = GAME.start(read_options(GAME, options)), []
        self.seat(*list(SEATS)[:players], bots=bots)
        reading = self.state.options.drives
        for member in (
            character("Arc", HERO[reading]),
            character("Bane", VILLAIN[reading]),
            character("Comet"),
            character("Dana", mundane=True),
        ):
            self.do("ann", "create", character=member)
        self.do("ann", "begin", chance=FirstPick())

    def apply(self, event):
        self.state, _ = unfold(GAME, self.state, [event], Chance(0))
        return self

    def seat(self, *names, bots=()):
        return self.apply(Seated(tuple(Player(SEATS[n], n.title(), n in bots) for n in names)))

    def do(self, who, type, rolls=None, chance=None, **fields):
        move, before = read(GAME.move_type, {"type": type, **fields}), self.state
        chance = chance or RealDice([rolls] if rolls else [], Chance(0))
        self.state, events = play(GAME, before, SEATS[who], move, chance)
        for event in events:
            self.log += [line.text for line in GAME.tell(before, event)]
            before = GAME.evolve(before, event)
        assert list(GAME.breaches(self.state)) == []
        return self

    def give(self, who, tokens=0, inspirations=(), **debts):
        """Debt goes to the player's usual character, by Drive or as `pile`."""
        seat = SEATS[who]
        self.apply(Corrected(f"tokens {seat}", "", 0, tokens))
        for rank in inspirations:
            self.apply(Corrected(f"inspiration {seat} 0", "", 0, rank))
        for drive, debt in debts.items():
            self.apply(Corrected(f"debt {seat} {drive}", "", 0, debt))
        return self

    def frame(self):
        return self.do(self.up, "frame", setting="The docks")

    def lay(self, dice, by="ann"):
        lots = [tuple(map(int, lot.split())) for lot in dice.split("v")]
        number = self.state.conflicts_made + 1
        card = Conflict(
            number, "goal", f"Goal {number}", SEATS[by], tuple(map(Side, COLOURS, lots))
        )
        scene = replace(self.scene, conflicts=(*self.scene.conflicts, card))
        self.state = replace(self.state, scene=scene, conflicts_made=number)
        return self

    def pick(self):
        while self.scene.phase == "casting":
            self.do(self.up, "bring", character=SEATS[self.up])
        return self

    def claim(self, who, side, on=1):
        return self.do(who, "claim", conflict=on, side=side)

    def introduce(self, who, kind="goal", **more):
        return self.do(who, "introduce", kind=kind, text="The crane falls", **more)

    def throw(self, who, die, trait, rolls, on=1, **more):
        return self.do(who, "roll", rolls, spot=spot(die, on), trait=trait, **more)

    def roll(self, who, die, trait, rolls, **more):
        """Roll, and accept."""
        return self.throw(who, die, trait, rolls, **more).do(who, "accept")

    def react(self, who, trait, rolls, then="accept"):
        return self.do(who, "react", rolls, trait=trait).do(who, then)

    def inspire(self, who, die, rank, **more):
        return self.do(who, "inspire", spot=spot(die), rank=rank, **more)

    def stake(self, who, side, debt=1, drive=None, on=1, **more):
        return self.do(who, "stake", conflict=on, side=side, debt=debt, drive=drive, **more)

    def split(self, who, die, pieces=2):
        return self.do(who, "split", spot=spot(die), pieces=pieces)

    def break_away(self, who, die, debt=1):
        return self.do(who, "break_away", spot=spot(die), debt=debt)

    def pass_while(self, going):
        while self.scene and going():
            passes = [m for m in self.offers(self.up) if type(m).__name__ in ("Pass", "Decline")]
            fields = {"character": passes[0].character} if not self.scene.reactions else {}
            self.do(self.up, "decline" if self.scene.reactions else "pass", **fields)
        return self

    def no_reactions(self):
        return self.pass_while(lambda: self.scene.reactions)

    def to_actions(self):
        return self.pass_while(lambda: self.scene.phase == "claims")

    def to_turn(self, who):
        """Everyone passes until this player's next action."""
        return self.pass_while(
            lambda: self.scene.reactions or (self.scene.phase, self.up) != ("actions", who)
        )

    def end_page(self):
        """Everyone passes until something resolves, or the page turns."""
        page = self.scene.page
        return self.pass_while(lambda: self.scene.turn and self.scene.page == page)

    def vote(self, motion, *voters, **fields):
        for who in voters:
            self.do(who, "vote", motion=motion, **fields)
        return self

    def offers(self, who):
        return GAME.offers(GAME.view(self.state, SEATS[who]))

    def waiting(self):
        return {NAMES[wait.seat]: wait.to for wait in GAME.waiting_on(self.state)}

    def dice(self, on=1):
        return " v ".join(" ".join(map(str, side.dice)) for side in self.scene.card(on).sides)

    def ally(self, who, on=1):
        return self.scene.card(on).side_of(SEATS[who])

    def debt(self, who):
        piles = self.state.cast[SEATS[who]].piles()
        return {pile.drive or "pile": pile.debt for pile in piles if pile.debt}

    def tokens(self, who):
        return self.state.purse(SEATS[who]).tokens

    def inspirations(self, who):
        return list(self.state.purse(SEATS[who]).inspirations)

    @property
    def up(self):
        return next(iter(self.waiting()))

    @property
    def scene(self):
        return self.state.scene


def opening(*cards, by="ann", **given):
    """Page one, with these cards out. A player's name gives their means; the rest are options."""
    means = {name: given.pop(name) for name in SEATS if name in given}
    comic = Comic(**given)
    for name, own in means.items():
        comic.give(name, **own)
    comic.frame()
    for dice in cards:
        comic.lay(dice, by)
    return comic.pick()


def acting(*cards, claims=(), **given):
    """The same, at Ann's action. `claims` are sides of the first card, from Ann on, or None."""
    comic = opening(*cards, **given)
    for name, side in zip(SEATS, claims, strict=False):
        comic.claim(name, side) if side else comic.do(name, "pass")
    return comic.to_actions()
