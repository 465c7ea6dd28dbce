"""Choosing the next scene."""

from collections.abc import Sequence
from typing import Any, Self

from tableside.kit.chance import Chance
from tableside.kit.panels import Panel
from tableside.kit.prompts import Choice, Prompt
from tableside.kit.records import Event
from tableside.kit.refusal import require
from tableside.kit.rules import Move
from tableside.kit.story.campaigns import Star
from tableside.kit.story.changes import changed
from tableside.kit.story.events import LeadFollowed, StarChosen
from tableside.kit.story.plotting import facts_becoming


class Follow(Move):
    """Choose the next scene. A game's subclass has the tag "follow", and says when scenes can start."""

    lead: int

    @classmethod
    def check_moment(cls, view: Any) -> None:
        require(view.plot.leads, "There is no lead to follow just now.")

    def check(self, view: Any) -> None:
        require(any(lead.scene == self.lead for lead in view.plot.leads), "That is not a lead.")

    @classmethod
    def candidates(cls, view: Any) -> list[Self]:
        return [cls(lead.scene) for lead in view.plot.leads]

    def decide(self, state: Any, seat: int, chance: Chance) -> Sequence[Event]:
        facts = changed(state.plot.facts, state.plot.adventure.scenes[self.lead].sets)
        stars = () if state.plot.star else self.stars(state)
        # In a group, each adventure is about the next person.
        turn = len(state.plot.campaign.chapters)
        chosen = [StarChosen.of(stars[turn % len(stars)], state.plot)] if stars else []
        companions = () if state.plot.scenes_played else tuple(self.companions(state))
        return [*chosen, *facts_becoming(state.plot, facts), LeadFollowed(self.lead, companions)]

    @classmethod
    def companions(cls, state: Any) -> Sequence[str]:
        """The names of the characters that bots play beside people, in the order of their seats."""
        return ()

    @classmethod
    def stars(cls, state: Any) -> Sequence[Star]:
        """People's own characters or, if they have none, any of the party."""
        return ()

    @classmethod
    def prompt(cls, view: Any) -> Prompt:
        texts = {lead.scene: lead.text for lead in view.plot.leads}
        choices = [Choice(texts[move.lead], move) for move in cls.offers(view)] if texts else []
        return Prompt("What next?", choices) if choices else Prompt()


class Leads(Panel):
    """The choice of what to do next, for a game to place in its dock."""

    template = "story/leads.html"

    choices: list[tuple[Follow, str]]

    @classmethod
    def of(cls, follow: type[Follow], view: Any) -> Self | None:
        choices = [(choice.move, choice.text) for choice in follow.prompt(view).choices]
        return cls(choices) if choices else None
