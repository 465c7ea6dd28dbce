"""What there is to know, who may know it, and what can happen."""

from tableside.kit import Event, Player, Record, SeatNumber


class Suspect(Record):
    villager: SeatNumber
    glimmers: int = 0
    confessed: bool = False


class Board(Record):
    players: tuple[Player, ...] = ()
    now: str = ""
    suspects: tuple[Suspect, ...] = ()
    ordeals_left: int | None = None
    waiting_for: tuple[SeatNumber, ...] = ()

    @property
    def is_ordeal(self) -> bool:
        return self.ordeals_left is not None


class State(Record):
    board: Board = Board()
    eater: int | None = None
    """Nobody, by day."""
    shames: dict[int, str] = {}
    accused: tuple[int, ...] = ()
    said: tuple[str, ...] = ()
    """The lines used tonight, so that none comes twice while others are left."""


class View(Record):
    seat: int | None
    board: Board
    the_moon: str = ""
    your_alibi: str = ""


class NightFell(Event, tag="night_fell"):
    dusk: str
    eater: int
    shames: dict[int, str]


class OrdealSet(Event, tag="ordeal_set"):
    ordeal: str
    left: int


class Tested(Event, tag="tested"):
    seat: int
    die: int
    glimmered: bool
    line: str
    excuse: str


class Confessed(Event, tag="confessed"):
    reveals = True

    seat: int
    shame: str


class VoteCalled(Event, tag="vote_called"):
    pass


class Accused(Event, tag="accused"):
    seat: int
    suspect: int


class DawnCame(Event, tag="dawn_came"):
    reveals = True

    eater: int
    blamed: int | None
    ending: str
