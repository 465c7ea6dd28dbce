"""Evenings played by the hints, in memory, and what can be counted in them."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import count

from tableside.checks.sitting import NAMES, Sitting
from tableside.games.bastard import events as bastard
from tableside.games.bastard.rolls import Task
from tableside.games.capes import events as capes
from tableside.games.deeds import events as deeds
from tableside.games.deeds.cards import MOODS
from tableside.games.deeds.rules.leads import Follow as DeedsFollow
from tableside.kit import Event
from tableside.kit.story.events import SceneClosed
from tableside.table.core import deciding
from tableside.table.core.entries import AnyEntry
from tableside.table.core.state import plot_of
from tableside.table.features.advice.hints import hint

FREE_SCENES, MOST_MOVES = 3, 3000
LONE_SEAT = 1


class Evening:
    """Its people take every hint and every offered line. It is played only as far as it is read."""

    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self.prompts = self.idle_prompts = self.waits = 0
        self._waited_on: set[str] = set()

    @classmethod
    def alone(
        cls, game: str, adventure: str, seed: int, difficulty: str = "fair", orders: bool = True
    ) -> "Evening":
        """By default, the table that Play solo makes."""
        wish = {"adventure": adventure, "difficulty": difficulty, "standing_orders": orders}
        return cls(Sitting(game, "Ann", seed, bots=2, **wish))

    @classmethod
    def of_four(cls, game: str, adventure: str, seed: int, orders: bool) -> "Evening":
        sitting = Sitting.of_people(game, 4, seed, adventure=adventure)
        for name in NAMES[:4]:
            sitting.send(name, request={"type": "standing_orders", "on": orders})
        return cls(sitting)

    def entries(self) -> Iterator[AnyEntry]:
        """Up to the adventure's ending. Free play has none."""
        for at in count():
            if at == len(self.sitting.entries):
                if plot_of(self.sitting.table.state).ending:
                    return
                self._answer()
            yield self.sitting.entries[at]

    def events(self) -> list[Event]:
        """A whole adventure, or a few scenes of free play."""
        events: list[Event] = []
        is_free, scenes = not plot_of(self.sitting.table.state).title, 0
        for entry in self.entries():
            events += entry.game
            scenes += sum(map(_ends_scene, entry.game))
            if is_free and scenes >= FREE_SCENES:
                break
        return events

    def _answer(self) -> None:
        """Everyone who is asked answers, unless an earlier answer has made theirs needless."""
        sitting = self.sitting
        if self.prompts > MOST_MOVES:
            raise SystemExit(f"{sitting.game.title} is not over after {MOST_MOVES} moves.")
        if not (due := sitting.due()):
            sitting.table, made = deciding.follow_up(sitting.table, sitting.chance)
            more = [each.entry for each in made]
            if not more:
                raise SystemExit(f"{sitting.game.title} sticks at entry {sitting.table.version}.")
            sitting.entries += more
            return
        # People who are asked together are one wait, and so is one person's run of moves.
        self.waits += not self._waited_on >= set(due)
        self._waited_on = set(due)
        move = hint(sitting.table, sitting.person(due[0])).move
        if isinstance(move, DeedsFollow):
            # Hints are seeded by the log's length, which is the same in every evening of Deeds.
            move = sitting.chance.pick(DeedsFollow.offers(sitting.view(due[0]).view))
        self.prompts += 1
        self.idle_prompts += move.idle
        sitting.move(due[0], move, offered_line=True)


def _ends_scene(event: Event) -> bool:
    return isinstance(event, deeds.SceneEnded | capes.SceneEnded | bastard.HeistEnded)


def scenes_won(events: list[Event]) -> list[bool]:
    """Free play at Capes has no party to win or lose."""
    if closed := [bool(event.won) for event in events if isinstance(event, SceneClosed)]:
        return closed
    heists = [event.won for event in events if isinstance(event, bastard.HeistEnded)]
    return heists or [e.outcome == "won" for e in events if isinstance(e, deeds.SceneEnded)]


def leaders(events: Iterable[Event]) -> Counter[int]:
    """How many BASTARD! tasks each seat led, outside fights."""
    led: Counter[int] = Counter()
    is_unled = False
    for event in events:
        if isinstance(event, bastard.RollOpened):
            task = event.roll
            is_unled = isinstance(task, Task) and not task.combat
            if is_unled and isinstance(task, Task) and task.lead:
                led[task.lead] += 1
                is_unled = False
        elif is_unled and isinstance(event, bastard.Answered) and event.bet is not None:
            led[event.seat] += 1
            is_unled = False
    return led


def last_cards(events: Iterable[Event]) -> Iterator[tuple[int, bool]]:
    """For each Deeds scene, who played its last card, and whether the result hung on that card."""
    for event in events:
        match event:
            case deeds.SceneFramed(framing):
                goal, progress = framing.target, 0
            case deeds.MoodTurned(mood):
                stakes = MOODS[mood]
            case deeds.CardPlayed(play, after):
                last = play.seat, progress + stakes.failure < goal <= progress + stakes.success
                progress = after
            case deeds.SceneEnded():
                yield last


def bot_ploys(events: Iterable[Event]) -> Counter[str]:
    """What the Capes bots around a lone player do, and how many of that player's claims they fight."""
    ploys: Counter[str] = Counter()
    seats: dict[int, int] = {}
    page, claims, fought = 1, set[int](), set[int]()
    for event in events:
        match event:
            case capes.SceneFramed():
                page = 1
            case capes.PageTurned():
                page += 1
            case capes.Claimed(conflict=conflict, seat=seat):
                (claims if seat == LONE_SEAT else fought).add(conflict)
            case capes.Introduced(seat=seat) if seat != LONE_SEAT and page > 1:
                ploys["late conflicts"] += 1
            case capes.BroughtIn(seat, character):
                seats[character] = seat
            case capes.BrokeAway(stake=stake) if seats[stake.character] != LONE_SEAT:
                ploys["breaks"] += 1
            case capes.InspirationMoved(seat, was, now) if seat != LONE_SEAT and 0 < was < now:
                ploys["raises"] += 1
            case capes.ConflictEnded(conflict):
                ploys["claims"] += conflict in claims
                ploys["opposed"] += conflict in claims & fought
                claims.discard(conflict)
                fought.discard(conflict)
    return ploys


def pages(events: Iterable[Event]) -> int:
    return sum(isinstance(event, capes.SceneFramed | capes.PageTurned) for event in events)
