"""Stylesheets keep to what Safari 16.4 knows, since an old iPhone can have nothing newer."""

import re
from pathlib import Path

import pytest

import tableside

SOURCE = Path(tableside.__file__).parent
STYLESHEETS = [*sorted(SOURCE.rglob("*.css")), SOURCE / "paper/chronicle_page/page.html"]

# What breaks a page where it is unknown. Mere polish, such as `text-wrap`, may go unheeded.
TOO_NEW = {
    "light-dark()": r"light-dark\(",
    "relative colours": r"(?<!gradient)\(\s*from\s",
    "alternative text in content": r"""content:[^;}]*["')]\s*/\s*["']""",
    "nesting": r"&|(?<![\w-])[\w-]+:[^;{}]+;[^;{}]*\{",
    "field-sizing": r"field-sizing",
    "popovers": r":popover-open",
    "anchors": r"anchor-name|position-anchor|position-area",
    "new at-rules": r"@scope|@starting-style|@container[^{]*style\(",
    "new selectors": r"::details-content|:open\b|:state\(",
    "new sizes": r"calc-size\(|interpolate-size",
}
COMMENT = r"/\*.*?\*/"
GUARDED = r"@supports[^{]*\{(?:[^{}]*\{[^{}]*\})*\s*\}"
TEMPLATING = r"\{\{.*?\}\}|\A.*<style>|</style>.*"


def too_new(css):
    for ignored in (COMMENT, TEMPLATING, GUARDED):
        css = re.sub(ignored, "", css, flags=re.DOTALL)
    return [feature for feature, pattern in TOO_NEW.items() if re.search(pattern, css)]


@pytest.mark.parametrize("path", STYLESHEETS, ids=lambda path: str(path.relative_to(SOURCE)))
def test_newer_css_is_used_only_under_supports(path):
    assert too_new(path.read_text(encoding="utf-8")) == []


@pytest.mark.parametrize(
    ("css", "found"),
    [
        ("a { color: light-dark(red, blue); }", ["light-dark()"]),
        ('a::after { content: "x" / ""; }', ["alternative text in content"]),
        ("a { color: red; b { color: blue; } }", ["nesting"]),
        ("@supports (field-sizing: content) { a { field-sizing: content; } }", []),
    ],
)
def test_the_check_knows_newer_css(css, found):
    assert too_new(css) == found
