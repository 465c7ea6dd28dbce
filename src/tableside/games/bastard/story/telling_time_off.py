"""The log's sentences about the Brain, the Fence and the Haven."""

from collections.abc import Iterator

from tableside.games.bastard import events as e
from tableside.games.bastard.state import Board
from tableside.games.bastard.story.contacts import BRAIN, FENCE, HAVEN, IMPROVEMENTS
from tableside.kit import Event, Line
from tableside.kit.text import count


def about_time_off(board: Board, event: Event) -> Iterator[Line]:
    brain, haven = board.crew.brain or BRAIN.name, board.crew.haven or HAVEN.name
    match event:
        case e.Traded():
            yield _deal(board, event)
        case e.JobTaken(pitch):
            text = f"{brain} has a {pitch.risk} one: {pitch.name}, for {count(pitch.pays, 'part')}."
            yield Line(text, chip=f"Next: {pitch.name}")
        case e.BrainPaid(parts):
            text = f"{brain} counts out {count(parts, 'part')}."
            yield Line(text, "good", chip=f"Paid {count(parts, 'part')}")
        case e.HavenImproved(room, price):
            added = IMPROVEMENTS[room].name.lower()
            yield Line(f"{haven} gets {added}, for {count(price, 'part')}.", chip=f"Haven: {added}")
        case e.HavenHelped("lookout", threat=threat):
            text = f"The lookout whistles the patrol past. The Skipper loses {threat} Threat."
            yield Line(text, "good", chip=f"Lookout: −{threat} Threat")
        case e.HavenHelped("still"):
            yield Line("Everyone has a glass from the still.", "good", chip="A glass each")
        case e.HavenHelped(_, parts):
            text = f"At the workbench, the haul gives up {count(parts, 'more part')}."
            yield Line(text, "good", chip=f"Workbench: +{parts}")


def _deal(board: Board, event: e.Traded) -> Line:
    name, fence, ware = board.handle(event.seat), board.crew.fence or FENCE.name, event.ware
    price = count(abs(event.parts), "part")
    text = {
        "buy": f"{fence} sells {name} the {ware}, for {price}.",
        "sell": f"{fence} gives {price} for {name}'s {ware}.",
        "learn": f"{name} learns {ware}, for {price}.",
        "worship": f"{name} takes {ware} for a god, with an offering of {price}.",
        "fit": f"{name} is fitted with the {ware}, for {price}.",
    }[event.deal]
    if event.deal == "fit":
        shows = "shows" if event.grinder.taint_shows else "does not show"
        text += f" Taint is {event.grinder.taint}. It {shows}."
    return Line(text, dice=event.dice, chip=f"{'Sold' if event.deal == 'sell' else name}: {ware}")
