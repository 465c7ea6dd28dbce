"""What a grinder's death does to the story."""

from itertools import count

from tableside.games.bastard.characters.grinders import Grinder
from tableside.games.bastard.state import State
from tableside.games.bastard.story.paths import DEATH, LEAD_DIED
from tableside.kit import Event, replace
from tableside.kit.story import FactsSet, MemoriesSet, Memory, Star, StarChosen


def _is_lead(state: State, seat: int) -> bool:
    plot = state.plot
    return bool(plot.under_way and plot.star and plot.star.name == state.board.handle(seat))


def mourning(state: State, seat: int) -> list[Event]:
    plot, job, kept = state.plot, state.board.job, state.plot.campaign.memories
    keys = (f"grinder_died_{number}" if number > 1 else "grinder_died" for number in count(1))
    key = next(key for key in keys if all(each.key != key for each in kept))
    where = plot.title if plot.under_way or not job else job.name
    memory = Memory(key, f"{state.board.handle(seat)} died{f' in “{where}”' if where else ''}.")
    facts = FactsSet((DEATH, *[LEAD_DIED] * _is_lead(state, seat)))
    return [*[facts] * plot.under_way, MemoriesSet((*kept, memory))]


def succession(state: State, seat: int, new: Grinder) -> list[Event]:
    """Whoever replaces the lead takes over the story, and with it the person in danger."""
    if not (state.plot.star and state.board.member(seat) and _is_lead(state, seat)):
        return []
    star = Star(new.name, replace(new.ties, dear=state.plot.star.ties.dear))
    return [StarChosen.of(star, state.plot)]
