"""A seat's corner of the page: open votes, what it is being asked, and what it has to spend."""

from collections.abc import Iterator, Sequence

from tableside.games.capes.characters.character import Character
from tableside.games.capes.rules.exemplars import AddExemplarConflict
from tableside.games.capes.rules.leads import Follow
from tableside.games.capes.rules.voting import Oppose, Vote, backers, majority
from tableside.games.capes.state import Ballot, Purse, View
from tableside.games.capes.story import choices
from tableside.games.capes.story.telling import motion
from tableside.games.capes.ui.asking import Acting, prompt
from tableside.kit import Choice, Panel, Prompt, Record
from tableside.kit.story import Leads


class Poll(Record):
    words: str
    backers: int
    voters: int
    needed: int
    vote: Vote | None
    oppose: Oppose | None
    has_opposed: bool


class Choices(Panel):
    template = "move/choices.html"

    polls: list[Poll]
    has_deeds: bool


class Deeds(Panel):
    template = "move/deeds.html"

    question: str
    choices: Sequence[Choice]


class Debtor(Record):
    name: str
    debt: int | None
    """None for a character with no Powers."""
    is_overdrawn: bool


class Means(Panel):
    template = "move/means.html"

    debtors: list[Debtor]
    purse: Purse
    has_extras: bool


def move_panels(view: View) -> dict[str, Panel | None]:
    if view.seat is None:
        return {}
    state = view.board
    asked = prompt(view)
    has_extras = (isinstance(asked, Acting) and asked.has_extras) or AddExemplarConflict.is_offered(
        view
    )
    roles = state.scene.roles_of(view.seat) if state.scene else []
    debtors = [_debtor(state.cast[role.character]) for role in roles]
    is_written = state.scene and state.scene.parts and state.scene.phase != "casting"
    deeds = choices.prompt(view) if is_written else Prompt()
    return {
        "move": Choices(list(_polls(view)), bool(deeds.choices)),
        "deeds": Deeds(deeds.question, deeds.choices) if deeds.choices else None,
        "leads": Leads.of(Follow, view),
        "prompt": asked,
        "means": Means(debtors, state.purse(view.seat), has_extras) if state.framer else None,
    }


def _debtor(character: Character) -> Debtor:
    debt = character.total_debt if character.powers else None
    is_overdrawn = bool(debt) and any(pile.is_overdrawn for pile in character.piles())
    return Debtor(character.name, debt, is_overdrawn)


def _polls(view: View) -> Iterator[Poll]:
    state = view.board
    if not (scene := state.scene):
        return
    suggested = [Ballot("end")] if scene.stalled and not scene.dice_moved else []
    for ballot in dict.fromkeys([ballot for ballot, _ in scene.votes] + suggested):
        about = ballot.motion, ballot.conflict, ballot.side
        yield Poll(
            words=motion(scene, ballot),
            backers=len(backers(state, scene, ballot)),
            voters=len(state.voters()),
            needed=majority(state),
            vote=Vote(*about).if_legal(view),
            oppose=Oppose(*about).if_legal(view),
            has_opposed=(ballot, view.seat) in scene.objections,
        )
