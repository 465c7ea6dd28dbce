"""What many plays of an adventure came to, in one sentence."""

from collections.abc import Iterable

from tableside.kit.text import count, series

_SELDOM = 0.05
"""A step that is reached less often than this says too little to be called the hardest."""


def finding(plays: int, steps: Iterable[tuple[str, int, int]], unseen: Iterable[str]) -> str:
    """Each step is its name, and how often it was reached and won. `unseen` are endings."""
    if not plays:
        return "No play reached an ending."
    often = [step for step in steps if step[1] >= max(1, _SELDOM * plays)]
    name, reached, won = min(often, key=lambda step: step[2] / step[1], default=("", 0, 0))
    hardest = (
        f"The hardest step is “{name}”, won {count(won, 'time')} in {reached:,}"
        if won < reached
        else "No step was hard enough to lose"
    )
    never = [f"“{ending}”" for ending in dict.fromkeys(unseen)]
    if not never:
        return f"{hardest}, and every ending came."
    which = f"the ending{'s' * (len(never) > 1)} {series(never)}"
    return f"{hardest}, and {which} never came in {count(plays, 'play')}."
