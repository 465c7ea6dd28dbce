"""A player's cards, and what each way of playing one would do."""

from typing import Self

from tableside.games.deeds.cards import MOOD_OF, MOODS, VALUE, Card, show
from tableside.games.deeds.characters.heroes import Trait
from tableside.games.deeds.characters.traits import Category
from tableside.games.deeds.rules.playing import Play, covering
from tableside.games.deeds.rules.sessions import EndSession
from tableside.games.deeds.state import Played, View
from tableside.games.deeds.story.adventure import Deed
from tableside.games.deeds.story.problems import label, risks, settler
from tableside.kit import Panel, Record, replace


class Held(Record):
    """A card in hand. Out of turn, it has no `change`."""

    card: Card
    change: int | None = None
    matches: bool = False
    traits: tuple[Trait, ...] = ()
    """Those that cover it, the lowest first, since that is the one to spend."""

    @classmethod
    def all(cls, view: View) -> list["Held"]:
        if not Play.is_open(view):
            return [cls(card) for card in view.hand]
        mood = view.board.this_scene.mood
        rule, fresh = MOODS[mood], sorted(view.board.fresh_traits(view.seat), key=lambda t: t.score)

        def held(card: Card) -> Held:
            if MOOD_OF[card] == mood:
                return cls(card, rule.success, matches=True)
            traits = tuple(covering(fresh, card))
            return cls(card, rule.success if traits else rule.failure, traits=traits)

        return [held(card) for card in view.hand]

    @property
    def suit(self) -> str:
        return MOOD_OF[self.card]

    @property
    def value(self) -> int:
        return VALUE[self.card]

    @property
    def how(self) -> str:
        if len(self.traits) > 1:
            return "a trait"
        return self.traits[0].name if self.traits else "match" if self.matches else "fails"


class Fan(Panel):
    """The hand under the deeds. A tap on a card opens its ways."""

    template = "fan.html"
    rules = MOODS

    cards: list[Held]
    returned: Played | None
    settler: str

    @classmethod
    def of(cls, view: View) -> Self:
        return cls(Held.all(view), _returned(view), _other_settler(view))


class Hand(Panel):
    template = "hand.html"
    rules = MOODS
    show = staticmethod(show)

    cards: list[Held]
    round: int | None
    """Set only when this seat may play."""
    failure: int
    deeds: dict[int, Deed]
    returned: Played | None
    end_session: EndSession | None
    settler: str

    @classmethod
    def of(cls, view: View) -> Self:
        scene = view.board.this_scene
        deeds = {
            at: replace(deed, text=label(view, deed), risks=risks(view, deed))
            for at, deed in view.deeds.items()
        }
        now = scene.round if Play.is_open(view) else None
        failure = MOODS[scene.mood].failure if now else 0
        end, other = EndSession().if_legal(view), _other_settler(view) if now and not deeds else ""
        return cls(Held.all(view), now, failure, deeds, _returned(view), end, other)

    @property
    def suited(self) -> set[Category]:
        return {category for deed in self.deeds.values() for category in deed.categories}


def _other_settler(view: View) -> str:
    """The hero whose card settles a written problem, if that is someone else."""
    seat = settler(view.board)
    return view.board.hero_name(seat) if view.problem and seat != view.seat else ""


def _returned(view: View) -> Played | None:
    """The card that the GM has sent back, until this seat plays again."""
    scene = view.board.this_scene
    sent_back = scene.sent_back if view.seat in scene.due else ()
    return next((play for play in reversed(sent_back) if play.seat == view.seat), None)
