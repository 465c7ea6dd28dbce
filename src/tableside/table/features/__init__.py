"""A folder for each thing that a table can do. `compose.py` lists them, in order."""

from collections.abc import Iterable
from importlib import import_module

from tableside.table.core.feature import Features, composed
from tableside.table.core.seats import SEATS


def features_named(names: Iterable[str]) -> Features:
    """A runtime may leave out any. It then cannot open a log that has their events."""
    modules = (import_module(f"{__name__}.{name}.feature") for name in names)
    return composed((SEATS, *(module.FEATURE for module in modules)))
