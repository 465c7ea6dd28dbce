"""A question and its answers: a lead, a route or a deed."""

from tableside.games.bastard.analysis.choices import prompt
from tableside.games.bastard.rules.leads import Follow
from tableside.games.bastard.state import View
from tableside.kit import Move, Panel, Prompt
from tableside.kit.story import Leads
from tableside.kit.text import percent


class Answers(Panel):
    template = "answers.html"

    answers: list[tuple[Move, str, str]]
    """Each move, its words, and what rides on it."""
    otherwise: str = ""
    """What opens the usual controls, if there are any."""

    @classmethod
    def of(cls, asked: Prompt, otherwise: str = "") -> "Answers | None":
        answers = []
        for choice in asked.choices:
            odds = "" if choice.chance is None else percent(choice.chance)
            about = " · ".join(filter(None, (choice.takes, odds, choice.risks)))
            answers.append((choice.move, choice.text, about))
        return cls(answers, otherwise) if answers else None


def crossroads(view: View) -> Panel | None:
    return Answers.of(prompt(view)) if view.board.options_open else Leads.of(Follow, view)
