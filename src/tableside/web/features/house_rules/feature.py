"""The game's options, and whether there are hints."""

from tableside.kit import GM, Panel, Record
from tableside.table.features.house_rules.feature import Hints, why_rules_are_fixed
from tableside.web.core.feature import Control, Feature, Live, Viewer


class HouseRules(Panel):
    template = "house_rules/form.html"
    options: Record
    hints: bool
    may_set: bool


class RulesFixed(Panel):
    """Apart from `HouseRules`, which is large, as this comes and goes with every scene."""

    template = "house_rules/rules_fixed.html"
    why: str


class NoHints(Panel):
    template = "house_rules/no_hints.html"


def _house_rules(viewer: Viewer) -> HouseRules:
    table, may_set = viewer.table, viewer.is_hosting or viewer.seat == GM
    return HouseRules(table.game.options(table.state), Hints.of(table).hints, may_set)


def _fixed(viewer: Viewer) -> RulesFixed | None:
    return RulesFixed(why) if (why := why_rules_are_fixed(viewer.table)) else None


_NO_HINTS = Live("hints-off", lambda v: None if Hints.of(v.table).hints else NoHints(), Hints.of)

FEATURE = Feature(
    controls=(
        Control(slot="status", live=_NO_HINTS),
        Control(slot="menu", group="rules", live=Live("rules-panel", _house_rules)),
    ),
    panels=(Live("rules-fixed", _fixed),),
)
