"""Every feature, in order. Each imports only those that come before it."""

from collections.abc import Iterable
from importlib import import_module

from tableside.table.core.feature import Features, composed
from tableside.table.core.seats import SEATS

NAMES = (
    "safety",
    "chat",
    "edits",
    "whispers",
    "consent",
    "take_backs",
    "corrections",
    "proof",
    "hosting",
    "adventures",
    "house_rules",
    "packs",
    "characters",
    "orders",
    "deadlines",
    "aids",
    "notebook",
    "pictures",
    "handouts",
    "voices",
    "preparation",
    "previously",
    "narrator",
    "upgrades",
    "archives",
    "returning",
    "alerts",
)


def features_named(names: Iterable[str]) -> Features:
    """A runtime may leave out any. It then cannot open a log that has their events."""
    modules = (import_module(f"tableside.table.features.{name}.feature") for name in names)
    return composed((SEATS, *(module.FEATURE for module in modules)))


FEATURES = features_named(NAMES)
