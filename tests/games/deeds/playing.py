"""A game of Deeds with stacked decks, played by name."""

from tableside.games.deeds.game import GAME
from tableside.kit.chance import Chance
from tableside.kit.corrections import Corrected
from tableside.kit.reading import read
from tableside.kit.runner import play, unfold
from tableside.kit.seating import Player, Seated
from tests.support.refusals import refused as refused

SEATS = {"gm": 0, "ann": 1, "bo": 2, "cy": 3}
TRAITS = {
    "physical": "Nimble",
    "origin": "Mutant",
    "value": "Duty",
    "method": "Bruiser",
    "intellectual": "Wise",
    "personality": "Witty",
    "superpower": "Ninja",
    "identity": "Working Class",
}


def hero(*scores, name="Comet", **more):
    """A hero as plain data. The first score is Nimble's, and any left out are 2."""
    scores = [*(scores or [6]), *[2] * 8][:8]
    traits = [
        {"category": category, "name": trait, "score": score}
        for (category, trait), score in zip(TRAITS.items(), scores, strict=True)
    ]
    return {"name": name, "traits": traits, "raises": max(0, sum(scores) - 20)} | more


class Stacked(Chance):
    """Gives the hands and the mood that a test asks for, and otherwise seeded luck."""

    def __init__(self, hands=(), mood=None):
        super().__init__(0)
        self.hands, self.mood = list(hands), mood

    def draw(self, deck, number):
        hand = self.hands.pop(0)
        assert set(hand) <= set(deck)
        return hand + super().draw([card for card in deck if card not in hand], number - len(hand))

    def pick(self, choices):
        assert self.mood in choices
        return self.mood


class Party:
    """A GM, and players whose heroes have Nimble 6 unless `scores` says otherwise."""

    def __init__(self, *names, scores=(), bot_gm=False, **options):
        self.state, self.chance = GAME.start(read(GAME.options_type, options)), Chance(1)
        self.log = []
        self.apply(Seated((Player(0, "Gina", bot_gm),)))
        for name in names:
            self.join(name, *scores)

    def apply(self, event):
        self.state, _ = unfold(GAME, self.state, [event], self.chance)

    def join(self, name, *scores):
        self.apply(Seated((*self.board.players, Player(SEATS[name], name.title()))))
        self.do(name, "bring_hero", hero=hero(*scores, name=f"Super {name.title()}"))

    def do(self, who, type, chance=None, **fields):
        move, before = read(GAME.move_type, {"type": type, **fields}), self.state
        self.state, events = play(GAME, before, SEATS[who], move, chance or self.chance)
        for event in events:
            self.log += [line.text for line in GAME.tell(before, event)]
            before = GAME.evolve(before, event)
        assert list(GAME.breaches(self.state)) == []
        return self

    def frame(self, **fields):
        return self.do("gm", "frame", **{"goal": "Save the city"} | fields)

    def turn(self, mood=None):
        return self.do("gm", "turn_mood", mood and Stacked(mood=mood))

    def play(self, name, card, trait=None):
        category = trait and next(key for key, known in TRAITS.items() if known == trait)
        return self.do(name, "play", card=card, trait=category)

    def correct(self, progress):
        self.apply(Corrected("progress", "Progress", self.progress, progress))

    def play_out(self):
        """Everyone throws their first card, until the last round is over."""
        while self.scene.due or not self.scene.last_round:
            if not self.scene.due:
                self.turn()
            name = list(SEATS)[self.scene.due[0]]
            self.play(name, self.hand(name)[0])
        return self

    def finish(self):
        return self.play_out().do("gm", "tally")

    def view(self, name):
        return GAME.view(self.state, SEATS.get(name))

    def hand(self, name):
        return self.view(name).hand

    def hero(self, name):
        return self.board.member(SEATS[name]).hero

    def fresh_traits(self, name):
        return len(self.board.fresh_traits(SEATS[name]))

    def waiting(self):
        return {list(SEATS)[wait.seat]: wait.to for wait in GAME.waiting_on(self.state)}

    @property
    def board(self):
        return self.state.board

    @property
    def scene(self):
        return self.board.scene

    @property
    def progress(self):
        return self.scene.progress


def deal(mood, scores=(), extras=(), target=None, **given):
    """A scene with `mood` dominant and turned up. Names give hands; the rest are options."""
    hands = {name: tuple(given.pop(name).split()) for name in SEATS if name in given}
    party = Party(*hands, scores=scores, **given)
    party.frame(mood=mood, extras=extras, target=target, chance=Stacked(hands.values()))
    return party.turn(mood)
