"""What axe-core finds serious or critical on a page."""

from functools import cache
from pathlib import Path

import pytest

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
# Preloading fetches every stylesheet again, for rules about screen rotation and sound.
OPTIONS = {"resultTypes": ["violations"], "preload": False}
COLOUR_RULES = ["color-contrast", "link-in-text-block"]
# The whole result is large, and slow to hand over.
RUN = """async ([within, options]) => (await axe.run(within, options)).violations
    .filter((rule) => ["serious", "critical"].includes(rule.impact))
    .flatMap((rule) => rule.nodes.slice(0, 3).map(
        (node) => [rule.id, node.html.slice(0, 150), node.failureSummary.slice(0, 250)]))"""


@cache
def _source():
    if not AXE.exists():
        pytest.skip("axe-core is not installed. Run `npm install`.")
    return AXE.read_text(encoding="utf-8")


def audit(page, within="html", **options):
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"() => {{ {_source()} }}")
    return page.evaluate(RUN, [within, OPTIONS | options])


def audit_both_schemes(page, within="html"):
    """For a light page. The dark scheme changes only colours, so only their rules run again."""
    found = audit(page, within)
    page.emulate_media(color_scheme="dark")
    found += audit(page, within, runOnly=COLOUR_RULES)
    page.emulate_media(color_scheme="light")
    return found
