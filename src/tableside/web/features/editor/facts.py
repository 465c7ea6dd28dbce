"""A draft's facts in words, and the lists that conditions and changes are picked from."""

import re
from collections.abc import Iterator
from functools import cached_property

from tableside.games.adventures import adventures_of
from tableside.kit import Record
from tableside.kit.editing import Mark
from tableside.kit.story.campaigns import PAST
from tableside.kit.story.changes import changes_of
from tableside.kit.story.companions import MANNERS
from tableside.kit.story.conditions import HIGHEST_COUNT, Test, tests_of
from tableside.kit.text import fold, tidy
from tableside.web.features.editor.parts import Part, Tree

OR = re.compile(r"\s+or\s+", re.IGNORECASE)
Offers = dict[str, dict[str, str]]
"""By heading: what a file would say, and its words."""


class Fact(Record):
    """One that the writer has named."""

    spelled: str
    set_in: list[Part]
    read_in: list[Part]
    counts: list[int]

    @property
    def words(self) -> str:
        return spoken(self.spelled)


def spelled(words: str) -> str:
    """Any words, as a fact that is not read as a sum, a denial or two facts."""
    plain = tidy(re.sub(r"[<>=≥≤!#+*/]", " ", words))
    plain = re.sub(r"(?i)^not\s+", lambda found: f"{found[0].strip()}-", OR.sub("-or-", plain))
    return re.sub(r"\s-\s*(?=\d)|-+$", " ", plain).strip()


def spoken(fact: str) -> str:
    return re.sub(r"(?i)_|-(?=or-)|(?<=-or)-|(?<=^not)-", " ", fact)


def marked(mark: Mark, name: str) -> str:
    return mark.prefix + OR.sub("-or-", tidy(name))


class Facts:
    def __init__(self, tree: Tree) -> None:
        self.tree, self.kind = tree, tree.game.adventure_type
        self.marks: dict[str, tuple[Mark, Part]] = {}
        for part in tree.parts:
            for mark in part.form.marks if part.known_as else ():
                self.marks.setdefault(fold(marked(mark, part.known_as)), (mark, part))
        self.prefixes = {mark.prefix for mark, _ in self.marks.values()} | _ALWAYS

    @cached_property
    def own(self) -> dict[str, Fact]:
        found: dict[str, Fact] = {}
        for part in self.tree.parts:
            for text in part.fields.get("sets", ()):
                change = changes_of(text)[0]
                if change.fact not in self.marks and not self._is_orphan(change.fact):
                    fact = found.setdefault(change.fact, Fact(change.spelled, [], [], []))
                    fact.set_in.append(part)
                    fact.counts.extend(
                        [change.number] * (change.how != "at least" and change.number > 0)
                    )
        for part in self.tree.parts:
            for test in (t for text in part.fields.get("when", ()) for t in tests_of(text)):
                if test.fact in found:
                    found[test.fact].read_in.append(part)
        return found

    def _is_orphan(self, fact: str) -> bool:
        return fact not in self.marks and fact.startswith(tuple(self.prefixes - {PAST}))

    @cached_property
    def _free(self) -> dict[str, tuple[str, str]]:
        assert self.kind
        words = {
            x: (f"the moment is “{spoken(x)}”", f"the moment is not “{spoken(x)}”")
            for x in self.kind.moments
        }
        for quality in self.kind.qualities:
            kind, _, name = quality.partition(":")
            words[quality] = (
                f"the character has the {kind} {name}",
                f"the character lacks the {kind} {name}",
            )
        words |= {x: (f"the companion is {x}", f"the companion is not {x}") for x in MANNERS}
        words["several"] = ("there are several companions", "there is one companion")
        return {fold(fact): pair for fact, pair in words.items()}

    def is_known(self, fact: str) -> bool:
        return fact in self.marks or fact in self.own or fact in self._free

    def condition(self, text: str) -> str:
        return ", or ".join(map(self.test, tests_of(text)))

    def test(self, test: Test) -> str:
        name = f"“{spoken(test.spelled)}”"
        if test.most is not None:
            return f"{name} is {'' if test.wanted else 'not '}{test.most}"
        if test.least != 1:
            return f"{name} is {'at least' if test.wanted else 'under'} {test.least}"
        if test.fact in self.marks:
            mark, part = self.marks[test.fact]
            return _about(mark.holds if test.wanted else mark.fails, part)
        if test.fact in self._free and test.fact not in self.own:
            return self._free[test.fact][not test.wanted]
        if test.fact.startswith(PAST):
            memory = spoken(test.spelled.partition(":")[2])
            return f"the campaign {'remembers' if test.wanted else 'does not remember'} “{memory}”"
        if self._is_orphan(test.fact):
            return "something about a part that was removed"
        return f"{name} is {'' if test.wanted else 'not '}true"

    def change(self, text: str) -> str:
        change = changes_of(text)[0]
        name = f"“{spoken(change.spelled)}”"
        if change.how == "by":
            return f"{name} goes {'up' if change.number > 0 else 'down'} by {abs(change.number)}"
        if change.how == "to" and change.number:
            return f"{name} becomes {change.number}"
        if change.fact in self.marks:
            mark, part = self.marks[change.fact]
            words = (mark.sets or mark.holds) if change.number else (mark.clears or mark.fails)
            return _about(words, part)
        if self._is_orphan(change.fact):
            return "something about a part that was removed"
        return f"{name} {'becomes true' if change.number else 'is no longer true'}"

    def conditions_for(self, part: Part) -> Offers:
        offers: Offers = {}
        for heading, text in self._conditions(part):
            offers.setdefault(heading, {})[text] = self.condition(text)
        return offers

    def _conditions(self, part: Part) -> Iterator[tuple[str, str]]:
        assert self.kind
        lists = [each.slot.name for each in part.trail if each.slot] or [""]
        in_play = lists[0] in ("lines", "lessons") or (
            lists[0] == "scenes" and len(lists) > 1 and lists[1] not in ("won", "lost", "echoes")
        )
        groups: dict[str, list[str]] = (
            {"Moments": [*self.kind.moments]} if len(lists) == 1 and in_play else {}
        )
        for mark, about in self.marks.values():
            if about.fields is not part.fields and mark.applies(about.fields):
                groups.setdefault(_heading(about), []).append(marked(mark, about.known_as))
        for fact in self.own.values():
            highest = min(HIGHEST_COUNT, sum(fact.counts) + 1) if fact.counts else 1
            groups.setdefault("Facts", []).append(fact.spelled)
            groups["Facts"] += (f"{fact.spelled} >= {n}" for n in range(2, highest + 1))
        if in_play:
            groups["Moments"] = [*self.kind.moments]
            groups["The character"] = [*self.kind.qualities] if "deeds" in lists else []
            groups["Companions"] = [*MANNERS, "several"] if "meanwhile" in lists else []
        ours = (m for x in adventures_of(self.tree.game).values() for m in x.memories if m.text)
        groups["Earlier adventures"] = [PAST + memory.key for memory in ours]
        for heading, facts in groups.items():
            for text in facts:
                yield heading, text
                yield heading, text.replace(" >= ", " < ") if " >= " in text else f"not {text}"

    def between_scenes(self) -> Offers:
        """What can be true as a scene opens."""
        offers: Offers = {}
        read = {
            t.fact
            for x in self.tree.parts
            for text in x.fields.get("when", ())
            for t in tests_of(text)
        }
        for fact, (mark, about) in self.marks.items():
            is_result = mark.prefix in ("won:", "lost:")
            if mark.prefix != "played:" and (is_result or mark.sets or fact in read):
                text = marked(mark, about.known_as)
                offers.setdefault(_heading(about), {})[text] = self.condition(text)
        for own in self.own.values():
            counts = range(2, min(HIGHEST_COUNT, sum(own.counts)) + 1)
            texts = (own.spelled, *(f"{own.spelled} = {n}" for n in counts))
            offers.setdefault("Facts", {}).update({text: self.condition(text) for text in texts})
        return offers

    def changes(self) -> Offers:
        texts: dict[str, list[str]] = {}
        for mark, about in self.marks.values():
            if mark.sets:
                fact = marked(mark, about.known_as)
                texts.setdefault(_heading(about), []).extend((fact, f"not {fact}"))
        for name in (fact.spelled for fact in self.own.values()):
            texts.setdefault("Facts", []).extend(
                (name, f"not {name}", f"{name} += 1", f"{name} -= 1")
            )
        return {heading: {x: self.change(x) for x in each} for heading, each in texts.items()}


_ALWAYS = {"won:", "lost:", "played:", "gone:", "down:", "turned:", "has:"}


def _heading(part: Part) -> str:
    assert part.slot
    return part.slot.field.label


def _about(words: str, part: Part) -> str:
    is_named = bool(part.form.told_as)
    return words.format(part.title if is_named else f"“{spoken(part.title)}”")
