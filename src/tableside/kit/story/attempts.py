"""What several people try at once, told so that the deed that counts leads into its outcome."""

from collections.abc import Sequence

from tableside.kit.text import series

_SHORT = 72
_HELPING = ("With {} helping", "Helped by {}")


def joint_attempt(attempt: str, helpers: Sequence[str], others: Sequence[str], turn: int) -> str:
    """`attempt` is the sentence for the deed that settles, and `helpers` chose that deed too.

    `others` has a sentence for each other deed. If they will not go in one, they take turns.
    """
    is_pair = len(others) == 2 and not helpers and sum(map(len, others)) <= _SHORT
    if others and not (is_pair and all(_is_clause(o) and " and " not in o for o in others)):
        others = [others[turn % len(others)]]
    aside = " and ".join([*(each.removesuffix(".") for each in others[:-1]), *others[-1:]])
    if aside and attempt.endswith(".") and all(map(_is_clause, others)):
        helped = f", with {series(helpers)} helping" if helpers else ""
        return f"While {aside.removesuffix('.')}, {attempt.removesuffix('.')}{helped}."
    if attempt and helpers:
        attempt = f"{_HELPING[turn % len(_HELPING)].format(series(helpers))}, {attempt}"
    return " ".join(each[0].upper() + each[1:] for each in (aside, attempt) if each)


def _is_clause(sentence: str) -> bool:
    """Whether it can share a sentence, and still be read at one go."""
    is_plain = not any(mark in sentence[:-1] for mark in ',.:;!?“"')
    return is_plain and sentence.endswith(".") and len(sentence) <= _SHORT
