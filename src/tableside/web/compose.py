"""Every feature of the site, in order. Each imports only those that come before it."""

from functools import cache
from importlib import import_module

from tableside.web.core.feature import WebFeatures

NAMES = (
    "table",
    "front",
    "founding",
    "seats",
    "safety",
    "chat",
    "edits",
    "whispers",
    "consent",
    "take_backs",
    "corrections",
    "hosting",
    "proof",
    "joining",
    "returning",
    "adventures",
    "house_rules",
    "packs",
    "characters",
    "campaigns",
    "paper",
    "orders",
    "deadlines",
    "advice",
    "aids",
    "past",
    "pictures",
    "notebook",
    "voices",
    "preparation",
    "editor",
    "previously",
    "away",
    "narrator",
    "archives",
    "alerts",
    "installing",
    "sharing",
    "lab",
    "api",
)


@cache
def web_features(names: tuple[str, ...] = NAMES) -> WebFeatures:
    """Only those that are named are imported. All but `table` can be left out."""
    package = "tableside.web.features"
    return WebFeatures({name: import_module(f"{package}.{name}.feature").FEATURE for name in names})
