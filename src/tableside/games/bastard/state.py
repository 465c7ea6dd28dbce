"""A game of BASTARD! at one moment. The board is public; the heist is the Skipper's."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, Literal

from msgspec import field
from msgspec.structs import replace

from tableside.games.bastard.characters.dodges import SUBJECTS
from tableside.games.bastard.characters.grinders import Grinder, Pool, SaveName
from tableside.games.bastard.characters.traits import Tag
from tableside.games.bastard.options import Options
from tableside.games.bastard.pack import Pack
from tableside.games.bastard.story.adventure import Adventure
from tableside.games.bastard.story.contacts import Pitch, Room
from tableside.games.bastard.story.heists import Challenge, Foe, Heist, Title, Way, result
from tableside.games.bastard.underworld.wares import Effect, Effects, Machine
from tableside.kit import Face, Player, Record, name_of, put
from tableside.kit.story import Plot, holds
from tableside.kit.text import Name, fold

Condition = Literal["awake", "out", "dying", "dead"]
Purpose = Literal[
    "task",
    "salvage",
    "attack",
    "counter",
    "spell",
    "make",
    "repel",
    "activate",
    "pray",
    "help",
    "shift",
]
SaveFor = Literal["challenge", "awake", "death"]
_folded = lru_cache(maxsize=1024)(fold)


class Result(Record):
    """A finished roll, kept in sight. `needed` is None if it could not fail."""

    title: str
    dice: tuple[Face, ...] = ()
    score: int | None = None
    needed: int | None = None
    harm: int = 0
    """What the grinder has suffered since."""


class Boon(Record):
    """Effects that last until the heist ends."""

    name: str
    effects: Effects


class Working(Record):
    """A spell, a wonder or a used thing, and whom it is for: a foe's number, and a seat."""

    seat: int
    name: str
    effects: Effects
    foe: int = 0
    friend: int = 0


class Member(Record):
    """A grinder in play. Pools, Health and Affinity are their present values."""

    seat: int
    grinder: Grinder
    brawn: int
    brain: int
    health: int
    affinity: int
    luck: int = 0
    owed: int = 0
    statics: tuple[str, ...] = ()
    condition: Condition = "awake"
    rolled_in: bool = False
    ready: bool = False
    shifted: bool = False
    result: Result | None = None
    boons: tuple[Boon, ...] = ()
    prayed: tuple[str, ...] = ()
    """The wonders asked for in this heist."""
    refused: tuple[str, ...] = ()
    """What was asked for in vain in this heist, so that a bot does not nag."""

    @property
    def effects(self) -> list[Effect]:
        return [*self.grinder.effects, *(x for boon in self.boons for x in boon.effects)]

    @property
    def ac(self) -> int:
        return self.grinder.ac_with(self.effects)

    @property
    def name(self) -> str:
        return self.grinder.name

    @property
    def able(self) -> bool:
        return self.condition == "awake" and self.rolled_in

    @property
    def usable_affinity(self) -> int:
        return max(0, self.affinity - self.grinder.taint)

    def pool(self, pool: Pool) -> int:
        return self.brawn if pool == "brawn" else self.brain


class Effort(Record):
    """One grinder's part in a task or a save."""

    seat: int
    bet: int = 0
    dice: tuple[Face, ...] | None = None
    score: int = 0
    """Successes in a task; the total in a save."""
    lost: int = 0
    owed: int = 0
    done: bool = False


class Task(Record, tag="task"):
    title: str
    purpose: Purpose
    pool: Pool
    subject: str
    base: int
    """The difficulty with Threat, before statics and traits."""
    asked: tuple[int, ...]
    """The seats that have yet to bet or stay out."""
    tags: tuple[Tag, ...] = ()
    lead: int | None = None
    target: int = 0
    """A foe's number or a grinder's seat or, for salvage, the most parts."""
    words: tuple[str, ...] = ()
    """What the purpose needs: a machine's name, or the subjects of a shift."""
    combat: bool = False
    harm: int = 0
    vital: bool = False
    efforts: tuple[Effort, ...] = ()
    number: int = 0
    threat: int = 0
    """The part of `base` that Threat added."""
    retries: int | None = None
    """The number of the failed roll that this one tries again."""
    working: Working | None = None
    """What a spell or a prayer brings about, unless the Skipper is to say."""
    machine: Machine | None = None

    @property
    def successes(self) -> int:
        return sum([effort.score for effort in self.efforts])


class Save(Record, tag="save"):
    title: str
    purpose: SaveFor
    save: SaveName
    base: int
    efforts: tuple[Effort, ...]
    tags: tuple[Tag, ...] = ()
    harm: int = 0
    vital: bool = False
    number: int = 0


class Enemy(Record):
    foe: Foe
    health: int
    binders: tuple[int, ...] = ()
    """A seat for each hit die that is bound."""


class Fight(Record):
    title: str
    enemies: tuple[Enemy, ...]
    unaware: bool = False
    vital: bool = False
    round: int = 1
    acted: tuple[int, ...] = ()
    struck: tuple[int, ...] = ()
    sharing: tuple[tuple[int, int], ...] = ()
    countered: tuple[int, ...] = ()
    standing: tuple[int, ...] = ()
    hidden: tuple[int, ...] = ()
    blow: tuple[int, int] | None = None
    """A seat whose attack has hit, and the foe. Its damage is yet to be rolled."""
    seats: tuple[int, ...] = ()
    """Who is in it, if only some of the crew are."""

    def involves(self, seat: int | None) -> bool:
        return not self.seats or seat in self.seats

    def enemy(self, number: int) -> Enemy:
        return self.enemies[number - 1]

    def name(self, number: int) -> str:
        """With the foe's number, if another is called the same."""
        name = self.enemy(number).foe.name
        twins = [each for each in self.enemies if _folded(each.foe.name) == _folded(name)]
        return f"{name} #{number}" if len(twins) > 1 else name

    def foes_up(self) -> list[int]:
        """Foes are numbered from 1."""
        return [number for number, enemy in enumerate(self.enemies, 1) if enemy.health > 0]


class Request(Record, omit_defaults=True):
    """Something that a player has asked the Skipper for."""

    purpose: Literal["task", "spell", "make", "repel", "activate", "pray", "help", "shift", "rest"]
    what: Title = ""
    pool: Pool = "brain"
    subject: Name = ""
    target: int = 0
    """A foe's number, a seat, a machine's level, or the metres to a shrine."""
    foe: int = 0
    friend: int = 0
    """Whom a spell's or a wonder's effects are for."""


class Job(Record):
    name: str
    briefing: str
    rumours: tuple[str, ...]
    going: bool = False
    shrine: bool = False
    rested: bool = False
    pays: int = 0
    """The parts that the Brain has promised for it."""


class Setback(Record):
    """The last failure, while the Skipper may still act on it."""

    title: str
    seats: tuple[int, ...] = ()
    harm: int = 0
    vital: bool = False
    retry: Task | None = None
    tries: int = 1


class Crew(Record):
    plan: str = ""
    brain: str = ""
    fence: str = ""
    haven: str = ""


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
    requests: tuple[tuple[int, Request], ...] = field(default=(), name="wishes")
    due_saves: tuple[tuple[int, SaveFor], ...] = ()
    setback: Setback | None = None
    results: tuple[Result, ...] = ()
    """The last settled task, or each part of the last save."""
    options_open: tuple[str, ...] = ()
    """The routes that the crew is choosing among."""
    rooms: tuple[Room, ...] = ()
    """The Haven's improvements."""
    next_job: Pitch | None = None

    working: Working | None = None
    """Its dice are about to be rolled."""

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
            if other is not own and _folded(other.grinder.name) == _folded(own.grinder.name):
                return f"{own.name} ({name_of(self.players, own.seat)})"
        return own.name

    def has_stand_in(self, seat: int) -> bool:
        return any(player.stand_in for player in self.players if player.seat == seat)

    def is_person(self, seat: int | None) -> bool:
        return any(not player.bot for player in self.players if player.seat == seat)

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
    met: tuple[str, ...] = ()
    edition: int = 0
    """Goes up whenever the heist is changed or replaced."""
    is_stock: bool = False
    """The heist is the bundled one or a random one, untouched."""
    plot: Plot[Adventure] = NO_PLOT
    facts: tuple[str, ...] = ()
    """How this heist's challenges and choices came out."""
    seen: tuple[str, ...] = ()
    """The challenges met lately, in any heist, the latest last."""
    packs: tuple[Pack, ...] = ()

    def planned(self, title: str) -> Challenge | None:
        """The challenge behind a roll or a fight, unless it was improvised."""
        met = self.heist.challenges if self.heist and self.board.job and title in self.met else ()
        return next((challenge for challenge in met if challenge.name == title), None)

    def with_result(self, title: str, passed: bool) -> "State":
        """A retry takes the place of the failure."""
        if title not in self.met:
            return self
        kept = [fact for fact in self.facts if fact != result(title, not passed)]
        return replace(self, facts=(*kept, result(title, passed)))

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
    """Only the Skipper has the heist, and the names of the challenges met."""
    met: tuple[str, ...] = ()
    edition: int = 0
    is_stock: bool = False
    plot: Plot[Adventure] = NO_PLOT
    facts: tuple[str, ...] = ()
    ways: tuple[Way, ...] = ()
    """What grinders might do about the challenge in play, without what would come of it."""
    packs: tuple[Pack, ...] = ()

    def left(self) -> list[Challenge]:
        """On any route."""
        return [c for c in self.heist.challenges if c.name not in self.met] if self.heist else []

    def unmet(self) -> list[Challenge]:
        """On the crew's route, as far as it is known."""
        return [challenge for challenge in self.left() if holds(challenge.when, self.facts)]
