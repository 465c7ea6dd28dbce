"""The settings and conflicts that each player keeps ready."""

from collections.abc import Sequence

from tableside.games.capes.conflicts import Kind
from tableside.games.capes.rules.actions import turn_takers
from tableside.games.capes.rules.introducing import Introduce
from tableside.games.capes.rules.scenes import Frame
from tableside.games.capes.state import View
from tableside.games.capes.story.adventure import Adventure, Role, Scene
from tableside.games.capes.story.goals import Conflict, Way
from tableside.kit import Plan, Preparation, Use, require
from tableside.kit.story import Ending
from tableside.kit.text import Phrase

CONFLICTS_A_SCENE = 6
# A written conflict is between two teams, so the file needs someone to lead each.
_CAST = (
    Role("hero", "The Hero", set="Storm", persona="Idealist"),
    Role("rival", "The Rival", opponent=True, set="Shade", persona="Schemer"),
)


class SettingPlan(Plan, tag="setting"):
    text: Phrase

    @property
    def title(self) -> str:
        return self.text

    @property
    def summary(self) -> str:
        return "Setting"

    def check(self) -> None:
        require(self.text, "Say where the scene is, and what is going on.")

    def uses(self, view: View) -> list[Use]:
        return [Use("Frame this scene", Frame(self.text))]


class ConflictPlan(Plan, tag="conflict"):
    text: Phrase
    kind: Kind = "goal"

    @property
    def title(self) -> str:
        return self.text

    @property
    def summary(self) -> str:
        return self.kind.title()

    def check(self) -> None:
        require(self.text, "Say what the conflict is about.")

    def uses(self, view: View) -> list[Use]:
        board = view.board
        takers = turn_takers(board) if Introduce.is_open(view) else []
        return [
            Use(f"Bring it in {_price(view, who)}", Introduce(self.kind, self.text, who))
            for who in takers or [None]
        ]


def _price(view: View, character: int | None) -> str:
    if character is None:
        return "for a Story Token"
    return f"as {view.board.cast[character].name}'s action"


class Ideas(Preparation):
    plan_types = (SettingPlan, ConflictPlan)

    def adventure(self, name: str, plans: Sequence[SettingPlan | ConflictPlan]) -> Adventure:
        settings: list[tuple[str, list[str]]] = []
        for plan in plans:
            if isinstance(plan, SettingPlan):
                settings.append((plan.text, []))
                continue
            if not settings or len(settings[-1][1]) == CONFLICTS_A_SCENE:
                settings.append((settings[-1][0] if settings else "Somewhere in the city", []))
            settings[-1][1].append(plan.text)
        scenes = tuple(self._scene(*each) for each in settings)
        ending = Ending("The last page", (), "The dust settles, until the next issue.")
        return self.in_order(Adventure(name, cast=_CAST, scenes=scenes), {"played": ending})

    def _scene(self, setting: str, conflicts: list[str]) -> Scene:
        title = self.headline(setting)
        return Scene(
            key="", title=title, lead=setting, opening="" if title == setting else setting,
            cast=tuple(role.key for role in _CAST),
            conflicts=tuple(map(_conflict, conflicts or ["Gain the upper hand"])),
        )  # fmt: skip


def _conflict(text: str) -> Conflict:
    blue, red = Way(f"“{text}”: it happens."), Way(f"“{text}”: it does not happen.")
    return Conflict(text=text, blue=blue, red=red, by="hero")
