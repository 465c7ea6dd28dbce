"""A player's cards, and what each way of playing one would do."""

from typing import Self

from tableside.games.deeds.analysis.choices import prompt
from tableside.games.deeds.cards import MOOD_OF, MOODS, VALUE, Card, Mood, show
from tableside.games.deeds.characters.heroes import Trait
from tableside.games.deeds.rules.playing import Play
from tableside.games.deeds.rules.sessions import EndSession
from tableside.games.deeds.state import Played, View
from tableside.games.deeds.story.problems import settler
from tableside.kit import Panel, Prompt, Record, bot_gm


class Choice(Record):
    """A card in hand, and the traits that are offered for it, the highest first."""

    card: Card
    suit: Mood
    value: int
    traits: list[Trait]


class Hand(Panel):
    template = "hand.html"
    rules = MOODS
    show = staticmethod(show)

    cards: tuple[Card, ...]
    fresh: tuple[Trait, ...]
    plays: list[Play]
    mood: Mood | None
    """Set only when this seat may play."""
    last: Played | None
    """This seat's latest card, whose line in the story soon scrolls away."""
    returned: Played | None
    """The card that the GM has sent back, until this seat plays again."""
    trait: Trait | None
    """The trait that went with `returned`, or else with `last`."""
    end_session: EndSession | None
    opening: bool
    """A bot GM opens a scene and turns up a mood together, so the story is read from the opening."""
    asked: Prompt
    settler: str
    """The hero whose deed settles the problem, if that is someone else."""

    @classmethod
    def of(cls, view: View) -> Self:
        board, scene, plays = view.board, view.board.this_scene, Play.offers(view)
        last = next((play for play in reversed(scene.played) if play.seat == view.seat), None)
        sent_back = scene.sent_back if view.seat in scene.due else ()
        returned = next((play for play in reversed(sent_back) if play.seat == view.seat), None)
        shown = returned or last
        trait = board.hero(view.seat).trait(shown.trait) if shown and shown.trait else None
        mood = scene.moods[-1] if plays else None
        end = None if last else EndSession().if_legal(view)
        opening = scene.round == 1 and bot_gm(board.players)
        fresh = board.fresh_traits(view.seat)
        other = "" if settler(board) == view.seat else board.hero_name(settler(board))
        return cls(
            view.hand, fresh, plays, mood, last, returned, trait, end, opening, prompt(view), other
        )

    @property
    def choices(self) -> list[Choice]:
        traits: dict[str | None, Trait] = {trait.category: trait for trait in self.fresh}
        found = {card: Choice(card, MOOD_OF[card], VALUE[card], []) for card in self.cards}
        for play in self.plays:
            if play.trait:
                found[play.card].traits.append(traits[play.trait])
        for choice in found.values():
            choice.traits.sort(key=lambda trait: -trait.score)
        return list(found.values())

    @property
    def traits_left(self) -> str:
        """One line: the best by name, and a count of the rest."""
        ranked = sorted(self.fresh, key=lambda trait: -trait.score)
        named = [trait for trait in ranked if trait.score > ranked[-1].score] or ranked[:1]
        words = [f"{trait.name} {trait.score}" for trait in named]
        if rest := ranked[len(named) :]:
            words.append(f"{len(rest)} more at {rest[0].score}")
        return ", ".join(words) or "none"
