"""What “Previously…” says of a hero."""

from collections.abc import Iterator

from tableside.games.deeds.characters.heroes import Hero


def growth(was: Hero, now: Hero) -> Iterator[str]:
    for new in now.traits:
        old = was.trait(new.category)
        if old.name != new.name:
            yield f"went from {old.name} to {new.name}"
        if old.score != new.score:
            yield f"{'raised' if new.score > old.score else 'lowered'} {new.name} to {new.score}"
