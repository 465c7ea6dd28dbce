"""Someone at the editor, with no server."""

from itertools import count

import msgspec

from tableside.games.adventures import read_adventure
from tableside.kit.reading import read
from tableside.web.features.editor.drafts import Draft, Sent
from tableside.web.features.editor.facts import Facts
from tableside.web.features.editor.review import review
from tableside.web.features.editor.starting import Start, started


class Writer:
    def __init__(self, game, **start):
        self.game, adventure = started(
            read(Start, start if "text" in start else {"game": game} | start)
        )
        self.draft, self.ids = Draft.of(self.game, adventure), count()

    def do(self, do, at="", tab="one", **fields):
        sent = {"id": str(next(self.ids)), "tab": tab, "edit": {"do": do, "at": at, **fields}}
        return self.draft.take(self.game, msgspec.convert(sent, Sent))

    def fill(self, part, **fields):
        """`won_text` is the field `won.text`."""
        for name, value in fields.items():
            self.do(
                "set", f"{part}.{name.replace('_text', '.text')}", value=value, is_finished=True
            )
        return part

    def add(self, at, **fields):
        return self.fill(self.do("add", at).opens, **fields)

    def lead_on(self, scene, how, to="scenes", **fields):
        return self.fill(self.do("link", scene, how=how, value=to).opens, **fields)

    def pick(self, at, words):
        """By its words, as the page offers it."""
        part, slot = self.tree.slot(at)
        facts = Facts(self.tree)
        offers = facts.conditions_for(part) if slot.name == "when" else facts.changes()
        [value] = [text for each in offers.values() for text in each if each[text] == words]
        self.do("pick", at, value=value)

    @property
    def tree(self):
        return self.draft.tree(self.game)

    @property
    def review(self):
        return review(self.game.key, self.draft.text)

    @property
    def notes(self):
        return [(note.part, note.field, note.words) for note in self.review.notes]

    @property
    def adventure(self):
        return read_adventure(self.game, self.review.file)


def one_scene(game):
    writer = Writer(game)
    writer.fill(
        "1",
        title="The tower",
        lead="Climb the tower",
        won_text="You are up.",
        lost_text="You are down.",
    )
    return writer
