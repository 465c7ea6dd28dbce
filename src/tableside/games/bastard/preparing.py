"""The heists that a Skipper keeps ready. They come from files, or from the moves that write one."""

from collections.abc import Sequence

from tableside.games.bastard import events as e
from tableside.games.bastard.rules.checks import require_skipper
from tableside.games.bastard.rules.heists import Brief, briefing
from tableside.games.bastard.state import State, View
from tableside.games.bastard.story.adventure import Adventure, Leg
from tableside.games.bastard.story.heists import Heist
from tableside.kit import Chance, Event, Move, Plan, Preparation, Use, require
from tableside.kit.files import read_document, sound
from tableside.kit.story import Ending, Outcome
from tableside.kit.text import count, quoted


class BriefPrepared(Move, tag="brief_prepared"):
    heist: Heist

    check_moment = staticmethod(Brief.check_moment)

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        opened = [] if state.board.in_session else [e.SessionOpened()]
        return [*opened, *briefing(state.board, self.heist, is_stock=True)]


class OpenPrepared(Move, tag="open_prepared"):
    heist: Heist

    check_moment = staticmethod(require_skipper)

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        return [e.HeistDrafted(self.heist)]


class HeistPlan(Plan, tag="heist"):
    heist: Heist

    @property
    def title(self) -> str:
        return self.heist.name

    @property
    def summary(self) -> str:
        return f"{count(len(self.heist.challenges), 'challenge')} · {self.heist.xp} XP"

    def check(self) -> None:
        sound(self.heist)

    def uses(self, view: View) -> list[Use]:
        return [
            Use("Brief the crew", BriefPrepared(self.heist)),
            Use("Edit", OpenPrepared(self.heist), has_button=False),
        ]


class Heists(Preparation):
    plan_types = (HeistPlan,)

    def in_editor(self, view: View) -> Plan | None:
        heist = view.draft or view.heist
        return HeistPlan(heist) if heist else None

    def from_file(self, text: str) -> Plan:
        return HeistPlan(read_document("bastard", Heist, text))

    def adventure(self, name: str, plans: Sequence[HeistPlan]) -> Adventure:
        return self.of_heists(name, [plan.heist for plan in plans])

    def of_heists(self, name: str, heists: Sequence[Heist]) -> Adventure:
        endings = {
            "won": Ending("A clean getaway", (), "The last job pays, and the crew is gone.", True),
            "lost": Ending("It all goes wrong", (), "The last job was one too many."),
        }
        legs = tuple(map(_leg, heists))
        return self.in_order(Adventure(name, scenes=legs), endings)


def _leg(heist: Heist) -> Leg:
    sets = tuple(each for each in heist.sets if not each.endswith("= 0"))
    require(len(sets) <= 12, f"{quoted(heist.name)} starts with more than 12 facts.")
    return Leg(
        key="", title=heist.name, lead=f"Take the job: {heist.name}", opening=heist.briefing,
        notes=heist.notes, rumours=heist.rumours, xp=heist.xp, challenges=heist.challenges,
        sets=sets, won=Outcome(heist.won), lost=Outcome(heist.lost),
    )  # fmt: skip
