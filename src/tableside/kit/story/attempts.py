"""What several people try at once, told so that the deed that counts leads into its outcome."""

import re
from collections.abc import Sequence

from tableside.kit.story.slots import mid_sentence
from tableside.kit.text import series

_SHORT = 72
_HELPING = ("With {} helping", "Helped by {}")
_OVERTAKEN = ("{name} is about to {act} when {attempt}", "Before {name} can {act}, {attempt}")
_DROPPED = ("{name} means to {act}, but gets no chance.", "{name} has no time to {act}.")
_BACKING = (
    "{name} makes as if to {act}, which buys a useful moment.",
    "{name} stands ready to {act}, and that steadies things.",
    "{name} offers to {act}, and it helps to have a second plan.",
)
# A label is an order to the player. These will not follow "is about to", said of somebody else.
_NOT_AN_ACT = re.compile(
    r"""^\W|[:;?!]|\b(you|your|yours|yourself|I|me|my|we|our)\b
    |^(a|an|the|his|her|their|its?|in|on|at|by|to|with|among|out|up|yes|no|not|never|nothing
      |just|don.t|do\ not)\b(?!-)""",
    re.IGNORECASE | re.VERBOSE,
)


def joint_attempt(
    attempt: str,
    helpers: Sequence[str],
    others: Sequence[str],
    turn: int,
    *,
    overtaken: Sequence[tuple[str, str, bool]] = (),
) -> str:
    """`attempt` is the sentence for the deed that settles, and `helpers` chose that deed too.

    `overtaken` has a name and a label for each rival deed, which is told as never done, and whether
    trying it helped. `others` has sentences for what really is done meanwhile. One of these is
    told, and they take turns.
    """
    attempt, helpers = mid_sentence(attempt), list(map(mid_sentence, helpers))
    is_clause = _is_clause(attempt)
    helped = f", with {series(helpers)} helping" if helpers else ""
    joined = f"{attempt.removesuffix('.')}{helped}." if attempt.endswith(".") else ""
    aside = ""
    if overtaken:
        name, label, was_useful = overtaken[turn % len(overtaken)]
        act, form = as_act(label) or "try another way", turn % (len(_OVERTAKEN) + 1)
        fits = joined and "," not in act and (is_clause or not helpers)
        if fits and form < len(_OVERTAKEN) and not was_useful:
            return _sentences(
                _OVERTAKEN[form].format(name=mid_sentence(name), act=act, attempt=joined)
            )
        asides = _BACKING if was_useful else _DROPPED
        act = act.partition(", ")[0]  # A second clause would run into what follows.
        aside = asides[turn % len(asides)].format(name=name, act=act)
    elif others:
        aside = others[turn % len(others)]
        if joined and _is_clause(aside):
            return f"While {mid_sentence(aside).removesuffix('.')}, {joined}"
    if attempt and helpers:
        attempt = f"{_HELPING[turn % len(_HELPING)].format(series(helpers))}, {attempt}"
    return _sentences(aside, attempt)


def as_act(label: str) -> str:
    """A deed's label as words to follow "to" or "can", or nothing if it will not."""
    label = label.strip().rstrip(".")
    return label[0].lower() + label[1:] if label and not _NOT_AN_ACT.search(label) else ""


def _sentences(*sentences: str) -> str:
    return " ".join(each[0].upper() + each[1:] for each in sentences if each)


def _is_clause(sentence: str) -> bool:
    """Whether it can share a sentence, and still be read at one go."""
    is_plain = not any(mark in sentence[:-1] for mark in ',.:;!?“"')
    return is_plain and sentence.endswith(".") and len(sentence) <= _SHORT
