"""What several people try at once, told so that the deed that counts leads into its outcome."""

from collections.abc import Sequence

from tableside.kit.text import series

_SHORT = 64
_HELPING = ("With {} helping", "Helped by {}")


def joint_attempt(attempt: str, helpers: Sequence[str], others: Sequence[str], turn: int) -> str:
    """`attempt` is the sentence for the deed that settles, and `helpers` chose that deed too.

    `others` has a sentence for each other deed. If they will not go in one, they take turns.
    """
    if attempt and helpers:
        attempt = f"{_HELPING[turn % len(_HELPING)].format(series(helpers))}, {attempt}"
    if len(others) > 2 or not all(map(_is_clause, others)):
        others = [others[turn % len(others)]]
    aside = " and ".join([*(each.removesuffix(".") for each in others[:-1]), *others[-1:]])
    if aside and attempt and not helpers and all(map(_is_clause, others)):
        return f"While {aside.removesuffix('.')}, {attempt}"
    return " ".join(each[0].upper() + each[1:] for each in (aside, attempt) if each)


def _is_clause(sentence: str) -> bool:
    """Whether it can share a sentence, and still be read at one go."""
    is_plain = not any(mark in sentence[:-1] for mark in (*',.:;!?“"', " and "))
    return is_plain and sentence.endswith(".") and len(sentence) <= _SHORT
