"""The Skipper drafts a heist, whole or a part at a time, and may correct it while it is played."""

from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import asdict, replace

from tableside.games.bastard import events as e
from tableside.games.bastard.rules.checks import require_skipper
from tableside.games.bastard.rules.listed_foes import Listed, with_listed_foes
from tableside.games.bastard.rules.subjects import new_subjects
from tableside.games.bastard.state import Board, State, View
from tableside.games.bastard.story.heists import MOST_CHALLENGES, Challenge, Heist, Rumours, Title
from tableside.games.bastard.underworld.wares import Amount
from tableside.kit import Chance, Event, Move, applies, present, require
from tableside.kit.files import FileText, read_document, sound
from tableside.kit.text import Prose

Into = Literal["draft", "play"]


class Writing(Move, kw_only=True):
    into: Into | None = None
    """Left out, it is the heist in play if there is one, and otherwise the draft."""

    check_moment = staticmethod(require_skipper)

    def check(self, view: View) -> None:
        require(self.into != "play" or view.board.job, "That heist is over.")

    def is_correction(self, at: View | State) -> bool:
        return bool(at.board.job) and self.into != "draft"

    def was(self, at: View | State) -> Heist | None:
        return at.heist if self.is_correction(at) else at.draft

    def written(self, state: State, heist: Heist, is_same_heist: bool = True) -> list[Event]:
        heist = sound(heist)
        if not self.is_correction(state):
            return [e.HeistDrafted(heist)]
        # A correction is work too, so the draft takes it unless it holds something else.
        follows = state.draft in (None, state.heist)
        return [*_corrected(state, heist, is_same_heist), *[e.HeistDrafted(heist)] * follows]


class LoadHeist(Writing, tag="load_heist"):
    text: FileText

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        heist = read_document("bastard", Heist, self.text)
        return self.written(state, heist, bool(state.heist and state.heist.name == heist.name))


class OutlineHeist(Writing, tag="outline_heist"):
    """Write all but the challenges, which stay as they are."""

    name: Title
    briefing: Prose = ""
    rumours: Rumours = ()
    xp: Amount = 500
    notes: Prose | None = None
    """Left out, they stay as they are."""

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        given = {part: now for part, now in asdict(self).items() if now is not None}
        given.pop("into", None)
        heist = replace(self.was(state) or Heist(""), **given)
        return [] if heist == self.was(state) else self.written(state, heist)


class WriteChallenge(Writing, tag="write_challenge"):
    """Numbers start at 1, and the one after the last adds a challenge. No `challenge` drops it."""

    number: Annotated[int, Meta(ge=1, le=MOST_CHALLENGES)]
    challenge: Challenge | None = None
    listed: Listed = ()

    def check(self, view: View) -> None:
        super().check(view)
        written = len(present(self.was(view), "Give the heist a name first.").challenges)
        last = min(MOST_CHALLENGES, written + bool(self.challenge))
        require(self.number <= last, f"The heist has no challenge {self.number}.")

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        heist = self.was(state)
        assert heist
        challenges = list(heist.challenges)
        new = [with_listed_foes(self.challenge, self.listed, state.packs)] if self.challenge else []
        challenges[self.number - 1 : self.number] = new
        return self.written(state, replace(heist, challenges=tuple(challenges)))


def correctable(view: View) -> Heist | None:
    """The heist in play, for its Skipper. An adventure's leg is corrected with its adventure."""
    is_open = LoadHeist.is_open(view) and view.board.job and view.plot.scene is None
    return view.heist if is_open else None


def _corrected(state: State, heist: Heist, is_same_heist: bool) -> list[Event]:
    assert state.heist
    renamed = _renamed(state, heist) if is_same_heist else ()
    return [_revision(state.heist, heist, renamed), *rebriefing(state.board, heist)]


def rebriefing(board: Board, heist: Heist) -> list[Event]:
    """What the crew is told of a change to the heist in play."""
    job, known = board.job, (heist.name, heist.briefing, heist.rumours)
    if not job or known == (job.name, job.briefing, job.rumours):
        return []
    return [e.Rebriefed(*known), *new_subjects(board, heist.rumours)]


def _revision(old: Heist, new: Heist, renamed: tuple[str, ...]) -> e.HeistRevised:
    """A heist is saved many times as it is written, and can be long."""
    changed = {part: now for part, now in asdict(new).items() if now != getattr(old, part)}
    if "challenges" in changed:
        changed["challenges"] = tuple(
            old.challenges.index(each) if each in old.challenges else each
            for each in new.challenges
        )
    return e.HeistRevised(**changed, renamed=renamed)


def _renamed(state: State, heist: Heist) -> tuple[str, ...]:
    """A new name, in the place of a met one that has gone, is the same challenge."""
    old = [challenge.name for challenge in state.heist.challenges] if state.heist else []
    new = [challenge.name for challenge in heist.challenges]
    return tuple(
        now
        for was, now in zip(old, new, strict=False)
        if was in state.met and was not in new and now not in old
    )


@applies(e.HeistDrafted)
def _heist_drafted(state: State, event: e.HeistDrafted) -> State:
    return replace(state, draft=event.draft)


@applies(e.HeistWritten)
def _heist_written(state: State, event: e.HeistWritten) -> State:
    met = state.met + event.renamed if state.board.job else ()
    return replace(state, heist=event.heist, met=met, is_stock=event.is_stock)


@applies(e.HeistRevised)
def _heist_revised(state: State, event: e.HeistRevised) -> State:
    old = state.heist
    assert old
    changed = {part: now for part, now in asdict(event).items() if now is not None}
    renamed = changed.pop("renamed")
    if event.challenges is not None:
        changed["challenges"] = tuple(
            old.challenges[each] if isinstance(each, int) else each for each in event.challenges
        )
    return _heist_written(state, e.HeistWritten(replace(old, **changed), renamed=renamed))


@applies(e.Rebriefed)
def _rebriefed(state: State, event: e.Rebriefed) -> State:
    return state.with_job(**asdict(event))
