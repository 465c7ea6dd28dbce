"""A game of BASTARD! at one moment. The board is public; the heist is the Skipper's."""

from collections.abc import Callable
from typing import Any

from tableside.games.bastard.characters.dodges import SUBJECTS
from tableside.games.bastard.members import Member
from tableside.games.bastard.options import Options
from tableside.games.bastard.pack import Pack
from tableside.games.bastard.rolls import (
    Effort,
    Fight,
    Posed,
    Request,
    Save,
    SaveFor,
    Setback,
    Task,
    Working,
)
from tableside.games.bastard.story.adventure import Adventure
from tableside.games.bastard.story.contacts import Pitch, Room
from tableside.games.bastard.story.heists import Challenge, Heist, result
from tableside.kit import Player, Record, name_of, put, replace
from tableside.kit.story import AdventureUpdated, Plot
from tableside.kit.text import fold, series


class Job(Record):
    name: str
    briefing: str
    rumours: tuple[str, ...]
    going: bool = False
    shrine: bool = False
    rested: bool = False
    pays: int = 0
    """The parts that the Brain has promised for it."""
    heat: int = 0
    """How much harder each task is, on any level."""


class Crew(Record):
    plan: str = ""
    brain: str = ""
    fence: str = ""
    haven: str = ""


class Tally(Record):
    """How the last session closed."""

    dice: tuple[tuple[int, int, int], ...]
    """Each seat, with its Luck and Owed."""
    balance: int
    award: int
    percent: int
    xp: int
    levelled: bool


class Board(Record):
    options: Options
    players: tuple[Player, ...] = ()
    members: tuple[Member, ...] = ()
    crew: Crew = Crew()
    subjects: tuple[str, ...] = SUBJECTS
    parts: int = 0
    takings: tuple[str, ...] = ()
    xp: int = 0
    level: int = 0
    status: str = "Scum"
    sessions: int = 0
    in_session: bool = False
    award: int = 0
    heists: int = 0
    won_last: bool | None = None
    heists_this_session: int = 0
    wants_new_heist: bool = False
    threat: int = 0
    bygones: int = 0
    """Luck less Owed of grinders who have left in this session. It still counts in the tally."""
    job: Job | None = None
    roll: Task | Save | None = None
    rolls: int = 0
    fight: Fight | None = None
    requests: tuple[tuple[int, Request], ...] = ()
    due_saves: tuple[tuple[int, SaveFor], ...] = ()
    setback: Setback | None = None
    options_open: tuple[str, ...] = ()
    """The routes that the crew is choosing among."""
    rooms: tuple[Room, ...] = ()
    """The Haven's improvements."""
    next_job: Pitch | None = None

    working: Working | None = None
    """Its dice are about to be rolled."""
    choice: Posed | None = None
    """The question behind `options_open`."""
    choosers: tuple[int, ...] = ()
    """The seats that have chosen a deed, the latest last."""
    tally: Tally | None = None
    contract: Pitch | None = None
    """The Brain's job that the crew is on."""

    def member(self, seat: int | None) -> Member | None:
        for member in self.members:
            if member.seat == seat:
                return member
        return None

    def at(self, seat: int | None) -> Member:
        """A seat that is known to have a grinder."""
        member = self.member(seat)
        assert member
        return member

    def handle(self, seat: int | None) -> str:
        """With the player's name, if another grinder is called the same."""
        own = self.at(seat)
        for other in self.members:
            if other is not own and fold(other.grinder.name) == fold(own.grinder.name):
                return f"{own.name} ({name_of(self.players, own.seat)})"
        return own.name

    def has_stand_in(self, seat: int) -> bool:
        return any(player.stand_in for player in self.players if player.seat == seat)

    def is_person(self, seat: int | None) -> bool:
        return any(not player.bot for player in self.players if player.seat == seat)

    def companions(self) -> list[int]:
        """The living grinders that bots play beside people."""
        bots = [member.seat for member in self.alive() if not self.is_person(member.seat)]
        return bots if any(self.is_person(member.seat) for member in self.members) else []

    @property
    def crew_names(self) -> str:
        return series(self.handle(member.seat) for member in self.alive()) or "the crew"

    def able(self) -> list[int]:
        return [member.seat for member in self.members if member.able]

    def alive(self) -> list[Member]:
        return [member for member in self.members if member.condition != "dead"]

    def dying(self) -> list[Member]:
        return [member for member in self.members if member.condition == "dying"]

    def statics_on(self, subject: str) -> int:
        return sum([m.statics.count(subject) for m in self.members if m.condition == "awake"])

    @property
    def balance(self) -> int:
        return self.bygones + sum(member.luck - member.owed for member in self.members)

    @property
    def this_roll(self) -> Task | Save:
        assert self.roll
        return self.roll

    @property
    def this_task(self) -> Task:
        assert isinstance(self.roll, Task)
        return self.roll

    @property
    def this_fight(self) -> Fight:
        assert self.fight
        return self.fight

    def effort(self, seat: int | None) -> Effort | None:
        for effort in self.roll.efforts if self.roll else ():
            if effort.seat == seat:
                return effort
        return None

    def effort_at(self, seat: int | None) -> Effort:
        """A seat that is known to be in the roll."""
        effort = self.effort(seat)
        assert effort
        return effort


NO_PLOT: Plot[Adventure] = Plot()


class State(Record):
    board: Board
    heist: Heist | None = None
    """The one in play, or the last."""
    met: tuple[str, ...] = ()
    is_stock: bool = False
    """The heist is the bundled one or a random one, untouched."""
    plot: Plot[Adventure] = NO_PLOT
    """Its facts are those of the heist in play, whether or not that is a leg."""
    aside: Plot[Adventure] | None = None
    """How an adventure stood when a heist that is no part of it began."""
    skipped: tuple[str, ...] = ()
    """Challenges that were off the route when their turn came."""
    has_run_bundled: bool = False
    met_in_all: int = 0
    """How many challenges, in all heists. Companions take turns to speak by it."""
    packs: tuple[Pack, ...] = ()
    draft: Heist | None = None
    """The heist that a person is writing. It is only in the state that the table makes for them."""

    def planned(self, title: str) -> Challenge | None:
        """The challenge behind a roll or a fight, unless it was improvised."""
        met = self.heist.challenges if self.heist and self.board.job and title in self.met else ()
        return next((challenge for challenge in met if challenge.name == title), None)

    def after_update(self, event: AdventureUpdated[Adventure]) -> "State":
        return replace(self, met=tuple(event.renamed_problems.get(x, x) for x in self.met))

    def with_result(self, title: str, passed: bool) -> "State":
        """A retry takes the place of the failure."""
        if title not in self.met:
            return self
        return self.with_fact(result(title, passed), instead_of=result(title, not passed))

    def with_fact(self, fact: str, instead_of: str = "") -> "State":
        kept = [each for each in self.plot.facts if each not in (fact, instead_of)]
        return replace(self, plot=replace(self.plot, facts=(*kept, fact)))

    def with_board(self, **changes: Any) -> "State":
        return replace(self, board=replace(self.board, **changes))

    def with_members(self, change: Callable[[Member], Member]) -> "State":
        return self.with_board(members=tuple(map(change, self.board.members)))

    def with_member(self, seat: int, **changes: Any) -> "State":
        members = [replace(m, **changes) if m.seat == seat else m for m in self.board.members]
        return self.with_board(members=tuple(members))

    def with_effort(self, seat: int, **changes: Any) -> "State":
        roll = self.board.this_roll
        efforts = [replace(x, **changes) if x.seat == seat else x for x in roll.efforts]
        return self.with_board(roll=replace(roll, efforts=tuple(efforts)))

    def with_job(self, **changes: Any) -> "State":
        return self.with_board(job=self.board.job and replace(self.board.job, **changes))

    def with_fight(self, **changes: Any) -> "State":
        return self.with_board(fight=replace(self.board.this_fight, **changes))

    def with_enemy(self, number: int, **changes: Any) -> "State":
        fight = self.board.this_fight
        enemy = replace(fight.enemy(number), **changes)
        return self.with_fight(enemies=put(fight.enemies, number - 1, enemy))


class View(Record):
    seat: int | None
    board: Board
    heist: Heist | None = None
    """Only the Skipper has the heist in play, and the challenges met. Between heists, their draft."""
    met: tuple[str, ...] = ()
    plot: Plot[Adventure] = NO_PLOT
    skipped: tuple[str, ...] = ()
    packs: tuple[Pack, ...] = ()
    draft: Heist | None = None

    def left(self) -> list[Challenge]:
        """On any route."""
        return [c for c in self.heist.challenges if c.name not in self.met] if self.heist else []

    def unmet(self) -> list[Challenge]:
        """On the crew's route, as far as it is known."""
        facts = self.plot.facts
        return [x for x in self.left() if x.name not in self.skipped and x.is_on_route(facts)]
