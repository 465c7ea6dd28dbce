"""A game of BASTARD! at one moment. The board is public; the heist is the Skipper's."""

from typing import Literal

from tableside.games.bastard.grinders import Grinder
from tableside.games.bastard.heists import Foe, Heist, Title
from tableside.games.bastard.kinds import SUBJECTS, Pool, SaveName, Tag
from tableside.games.bastard.options import Options
from tableside.kit.lines import Face
from tableside.kit.records import Record
from tableside.kit.seating import Player
from tableside.kit.text import Name

Condition = Literal["awake", "out", "dying", "dead"]
Purpose = Literal[
    "task", "salvage", "attack", "counter", "spell", "make", "repel", "activate", "pray", "help", "shift"
]  # fmt: skip
SaveFor = Literal["challenge", "awake", "death"]


class Result(Record):
    """A finished roll, kept in sight. `needed` is None if it could not fail."""

    title: str
    dice: tuple[Face, ...] = ()
    score: int | None = None
    needed: int | None = None
    harm: int = 0
    """What the grinder has suffered since."""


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

    def foes_up(self) -> list[int]:
        """Foes are numbered from 1."""
        return [number for number, enemy in enumerate(self.enemies, 1) if enemy.health > 0]


class Wish(Record, omit_defaults=True):
    """Something that a player has asked the Skipper for."""

    purpose: Literal["task", "spell", "make", "repel", "activate", "pray", "help", "shift", "rest"]
    what: Title = ""
    pool: Pool = "brain"
    subject: Name = ""
    target: int = 0
    """A foe's number, a seat, a machine's level, or the metres to a shrine."""


class Job(Record):
    name: str
    briefing: str
    rumours: tuple[str, ...]
    going: bool = False
    shrine: bool = False
    rested: bool = False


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
    wishes: tuple[tuple[int, Wish], ...] = ()
    due_saves: tuple[tuple[int, SaveFor], ...] = ()
    setback: Setback | None = None
    results: tuple[Result, ...] = ()
    """The last settled task, or each part of the last save."""

    def member(self, seat: int | None) -> Member | None:
        return next((member for member in self.members if member.seat == seat), None)

    def at(self, seat: int) -> Member:
        """A seat that is known to have a grinder."""
        return next(member for member in self.members if member.seat == seat)

    def able(self) -> list[int]:
        return [member.seat for member in self.members if member.able]

    def statics_on(self, subject: str) -> int:
        return sum(m.statics.count(subject) for m in self.members if m.condition == "awake")

    @property
    def balance(self) -> int:
        return self.bygones + sum(member.luck - member.owed for member in self.members)


class State(Record):
    board: Board
    heist: Heist | None = None
    met: tuple[str, ...] = ()


class View(Record):
    seat: int | None
    board: Board
    heist: Heist | None = None
    """Only the Skipper has the heist, and the names of the challenges met."""
    met: tuple[str, ...] = ()
