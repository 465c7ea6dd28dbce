"""The crew's Brain, Fence and Haven, and what they offer. All of it is a house rule."""

from typing import Literal

from tableside.kit import Record

Risk = Literal["quiet", "steady", "hot"]
Room = Literal["lookout", "still", "workbench", "surgery"]


class Contact(Record):
    """A name written on the group sheet takes the place of this one, and of its story."""

    name: str
    story: str
    after_win: str = ""
    after_loss: str = ""


BRAIN = Contact(
    "The Brain",
    "Thirty years a clerk at the Imperial Survey, and left with the carbons.",
    "“Adequate,” says the Brain, and takes the lid off a second box.",
    "The last job has already been filed under somebody else.",
)
FENCE = Contact(
    "Ma Gudgeon",
    "She weighs everything, including people.",
    "“Let's see what you're worth,” says Ma Gudgeon, and clears the scales.",
    "“Least said,” says Ma Gudgeon, and sniffs.",
)
HAVEN = Contact(
    "The Drowned Bell",
    "A chapel that sank to its belfry. You come in by the louvres, and the rent is bailing.",
)


class Pitch(Record):
    """A job that the Brain has going."""

    risk: Risk
    place: str
    pays: int
    """In parts, if it is pulled off, on top of what the crew salvages."""
    title: str = ""
    """Its scheme's name. A pitch in an older log has only a place."""

    @property
    def name(self) -> str:
        return self.title or f"The {self.place} Job"


class Terms(Record):
    pays: int
    xp_percent: int
    heat: int
    """How much harder each task is."""
    plainly: str


RISKS: dict[Risk, Terms] = {
    "quiet": Terms(2, 70, -1, "Every task is 1 easier"),
    "steady": Terms(4, 100, 0, "As hard as any job"),
    "hot": Terms(12, 130, 1, "Every task is 1 harder"),
}


class Improvement(Record):
    name: str
    price: int
    text: str
    plainly: str


LOOKOUT_THREAT, STILL_LUCK, WORKBENCH_PARTS, SURGERY_TAINT = 2, 1, 2, 1
IMPROVEMENTS: dict[Room, Improvement] = {
    "surgery": Improvement(
        "A clean table",
        3,
        "With straps, and a knife that is used for nothing else.",
        f"Each fitting from the Fence brings {SURGERY_TAINT} less Taint.",
    ),
    "lookout": Improvement(
        "A lookout",
        7,
        "A child on the roof, who is paid in buns and misses nothing.",
        f"At the go, the Skipper loses up to {LOOKOUT_THREAT} Threat.",
    ),
    "workbench": Improvement(
        "A workbench",
        6,
        "A vice, a lamp, and time to get the small screws out.",
        f"Each heist, or leg of one, that you pull off brings {WORKBENCH_PARTS} more parts.",
    ),
    "still": Improvement(
        "A still",
        16,
        "One glass each before work. It takes the varnish off the glass.",
        f"At the go, each grinder gains {STILL_LUCK} Luck.",
    ),
}
