"""What the crew is in the middle of: a task, a save, a fight or a request."""

from typing import Literal

from tableside.games.bastard.characters.grinders import Pool
from tableside.games.bastard.characters.traits import Tag
from tableside.games.bastard.story.heists import Foe, Title
from tableside.games.bastard.underworld.wares import Effects, Machine, SaveName
from tableside.kit import Face, Record, replace, without
from tableside.kit.text import Name, fold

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


class Working(Record):
    """A spell, a wonder or a used thing, and whom it is for: a foe's number, and a seat."""

    seat: int
    name: str
    effects: Effects
    foe: int = 0
    friend: int = 0


class Offer(Record, omit_defaults=True):
    """A deed as the players see it, with what it takes and nothing of what would come of it."""

    number: int = 0
    text: str = ""
    does: str = ""
    risks: str = ""
    seats: tuple[int, ...] = ()
    """Who can do it, if only some can."""
    pool: Pool = "brain"
    subject: str = ""
    harder: int = 0
    """Than the challenge. In a fight it is the whole difficulty, or 0 for the foe's."""
    tags: tuple[Tag, ...] = ()
    harm: int = 0
    save: SaveName = "reflex"


class Posed(Record, omit_defaults=True):
    """A written challenge, as the question that the crew is asked."""

    question: str = ""
    deeds: tuple[Offer, ...] = ()
    plain: Offer = Offer()
    """What anything else takes."""
    number: int = 0
    """It tells one question from the next. An improvised choice has none."""
    chosen: int | None = None
    by: int | None = None
    """The seat that chose."""

    @property
    def is_open(self) -> bool:
        return bool(self.deeds) and self.chosen is None

    @property
    def deed(self) -> Offer | None:
        return next((offer for offer in self.deeds if offer.number == self.chosen), None)

    def open_to(self, seat: int | None) -> list[Offer]:
        return [offer for offer in self.deeds if not offer.seats or seat in offer.seats]

    def pools(self, seat: int | None) -> list[Pool]:
        """A player's own words may take any pool that one of their deeds does."""
        return list(dict.fromkeys(offer.pool for offer in (self.plain, *self.open_to(seat))))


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
    posed: Posed | None = None
    only: tuple[int, ...] = ()
    """Who it is for, if only some of the crew."""

    @property
    def has_another_try(self) -> bool:
        return self.vital and self.retries is None and not self.combat

    def answered(self, seat: int, bet: int | None) -> "Task":
        """With no bet, the seat stays out."""
        task = replace(self, asked=without(self.asked, seat))
        if bet is None:
            return task
        return replace(task, lead=self.lead or seat, efforts=(*self.efforts, Effort(seat, bet)))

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
    posed: Posed | None = None


class Enemy(Record):
    foe: Foe
    health: int
    binders: tuple[int, ...] = ()
    """A seat for each hit die that is bound."""
    fled: bool = False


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
    posed: Posed | None = None
    reserve: tuple[str, ...] = ()
    """The names of the foes that a level holds back."""
    quick: tuple[int, ...] = ()
    """Seats whose damage is rolled as they hit, in this round."""

    def involves(self, seat: int | None) -> bool:
        return not self.seats or seat in self.seats

    def enemy(self, number: int) -> Enemy:
        return self.enemies[number - 1]

    def name(self, number: int) -> str:
        """With the foe's number, if another is called the same."""
        name = self.enemy(number).foe.name
        twins = [each for each in self.enemies if fold(each.foe.name) == fold(name)]
        return f"{name} #{number}" if len(twins) > 1 else name

    def foes_up(self) -> list[int]:
        """Foes are numbered from 1."""
        return [number for number, enemy in enumerate(self.enemies, 1) if enemy.health > 0]

    def weakest_first(self) -> list[int]:
        return sorted(self.foes_up(), key=lambda number: self.enemy(number).health)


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


class Setback(Record):
    """The last failure, while the Skipper may still act on it."""

    title: str
    seats: tuple[int, ...] = ()
    harm: int = 0
    vital: bool = False
    retry: Task | None = None
    tries: int = 1
