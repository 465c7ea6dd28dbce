"""What each challenge cost the crew, and how each grinder fared, read from a run's events."""

from collections import Counter
from collections.abc import Container, Iterator, Sequence

from tableside.games.bastard import events as e
from tableside.games.bastard.rules import dice
from tableside.games.bastard.state import State
from tableside.games.bastard.story.heists import result
from tableside.kit import Event
from tableside.kit.lab import Breakdown, Case
from tableside.kit.story import FactsSet, SceneClosed

_GRINDERS = {"won": "Won", "knocked_out": "Knocked out", "killed": "Killed"}
_DEEDS = {"harm": "Harm", "damage": "Damage dealt", "owed": "Dice owed"}
BREAKDOWNS = {
    "challenges": Breakdown(
        "Challenge",
        "met",
        rates={"failed": "Failed"},
        amounts={
            "harm": "Harm",
            "owed": "Dice owed",
            "knocked_out": "Knocked out",
            "killed": "Killed",
        },
    ),
    "endings": Breakdown("Ending", "runs"),
    "breeds": Breakdown("Breed", "grinders", _GRINDERS, _DEEDS),
    "dodges": Breakdown("Dodge", "grinders", _GRINDERS, _DEEDS),
}
PULLED_OFF = "Pulled off"


def in_leg(leg: str, challenge: str) -> str:
    """Two legs may have a challenge of one name."""
    return f"{leg}: {challenge}"


def _cost(event: Event) -> tuple[int, str, int] | None:
    """The seat, what it counts as, and how much."""
    match event:
        case e.Rolled(seat, "harm", thrown):
            return seat, "harm", dice.total(thrown)
        case e.Bought(seat, owed=True):
            return seat, "owed", 1
        case e.FoeHurt(seat, damage=damage, dice=thrown) if thrown:
            return seat, "damage", damage
        case e.ConditionSet(seat, "out" | "dead" as condition):
            return seat, "killed" if condition == "dead" else "knocked_out", 1
    return None


def challenges(state: State, events: Sequence[Event]) -> Iterator[Case]:
    """A cost belongs to the challenge last met. A death belongs to the one that left them dying."""
    leg, now = "", Counter[str]()
    met: dict[str, Counter[str]] = {}
    cases: list[Case] = []
    known: set[str] = set()
    fell_at: dict[int, Counter[str]] = {}

    def close(facts: Container[str]) -> None:
        for name, counts in met.items():
            counts["failed"] = int(result(name, False) in facts)
        met.clear()

    for event in events:
        match event:
            case e.Briefed(job):
                leg, now = job.name, Counter()
            case e.Met(planned) if planned:
                now = met[planned] = Counter()
                name = in_leg(leg, planned) if state.plot.adventure else planned
                cases.append(Case("challenges", name, now))
            case e.ConditionSet(seat, "dying"):
                fell_at[seat] = now
            case FactsSet(new, cleared):
                known = known.union(new).difference(cleared)
            case SceneClosed():
                close(known)
        if cost := _cost(event):
            seat, what, amount = cost
            (fell_at.get(seat, now) if what == "killed" else now)[what] += amount
    close(known)
    yield from cases


def ending(state: State) -> Case:
    lost = f"Lost at {state.met[-1]}" if state.met else "Lost"
    return Case("endings", PULLED_OFF if state.board.won_last else lost)


def grinders(state: State, events: Sequence[Event]) -> Iterator[Case]:
    """Those who set out. Whoever takes a dead one's place is not counted."""
    won = state.plot.ending.won if state.plot.ending else state.board.won_last
    arrived, fared = {}, dict[int, Counter[str]]()
    for event in events:
        if isinstance(event, e.GrinderArrived) and event.seat not in arrived:
            arrived[event.seat], fared[event.seat] = event.grinder, Counter(won=int(bool(won)))
        elif (cost := _cost(event)) and not fared[cost[0]]["killed"]:
            seat, what, amount = cost
            fared[seat][what] = 1 if what in _GRINDERS else fared[seat][what] + amount
    for seat, grinder in arrived.items():
        yield Case("breeds", grinder.breed, fared[seat])
        yield Case("dodges", grinder.dodge, fared[seat])
