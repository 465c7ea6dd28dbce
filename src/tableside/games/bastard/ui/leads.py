"""The crew's choice of a lead or a route, for any seat that has a say."""

from tableside.games.bastard.rules.leads import Choose, Follow
from tableside.games.bastard.state import View
from tableside.kit import Panel
from tableside.kit.story import Leads


class Route(Panel):
    template = "route.html"

    options: list[tuple[Choose, str]]


def crossroads(view: View) -> Panel | None:
    if names := view.board.options_open:
        options = [(move, names[move.option - 1]) for move in Choose.offers(view)]
        return Route(options) if options else None
    return Leads.of(Follow, view)
