from msgspec.structs import replace

from tableside.games.bastard import events as e
from tableside.games.bastard.story.heists import Challenge


def twin(sitting):
    """The heist has one more hidden challenge, and the unmet ones are different."""
    entries, met = list(sitting.entries), sitting.table.state.met
    written = [
        i
        for i, entry in enumerate(entries)
        if any(isinstance(x, e.HeistWritten) for x in entry.game)
    ]

    def other(event):
        if not isinstance(event, e.HeistWritten):
            return event
        kept = [
            c if c.name in met else replace(c, name=f"Not {c.name}", text="Spiders")
            for c in event.heist.challenges
        ]
        return e.HeistWritten(replace(event.heist, challenges=(*kept, Challenge("A dragon"))))

    for at in written[-1:]:
        entries[at] = replace(entries[at], game=tuple(map(other, entries[at].game)))
    return entries
