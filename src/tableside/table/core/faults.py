"""Faults in a game's code that a table lives through."""

import logging
from collections import deque
from traceback import walk_tb

log = logging.getLogger(__name__)
_logged: deque[object] = deque(maxlen=1000)


def log_once(what: str, error: Exception) -> None:
    """Such a fault comes back with every move and every viewer, and would bury the log."""
    places = [(frame.f_code, line) for frame, line in walk_tb(error.__traceback__)]
    if (fault := (what, type(error), places[-1:])) not in _logged:
        _logged.append(fault)
        log.error("%s", what, exc_info=error)
