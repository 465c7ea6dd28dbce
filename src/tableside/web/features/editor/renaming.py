"""A new name, everywhere that the old one was used."""

import re
from collections.abc import Iterable, Mapping

from tableside.kit.story.changes import changes_of
from tableside.kit.story.conditions import tests_of
from tableside.kit.text import capital, fold, tidy
from tableside.web.features.editor.facts import OR, marked
from tableside.web.features.editor.parts import Part, Tree

_ARTICLE = re.compile(r"(?i)^(the|an?) ")


def rename_facts(parts: Iterable[Part], names: Mapping[str, str]) -> None:
    """`names` has each new spelling, by the old fact."""

    def respelled(text: str, fact: str, was: str) -> str:
        if fact not in names:
            return text
        denial = re.match(r"(?i)(not\s+)?", text)
        assert denial
        return denial[0] + text[denial.end() :].replace(was, names[fact], 1)

    for part in parts:
        if when := part.fields.get("when"):
            part.fields["when"] = [
                " or ".join(
                    respelled(x, t.fact, t.spelled)
                    for x, t in zip(OR.split(text), tests_of(text), strict=True)
                )
                for text in when
            ]
        if sets := part.fields.get("sets"):
            changes = (changes_of(text)[0] for text in sets)
            part.fields["sets"] = [
                respelled(x, c.fact, c.spelled) for x, c in zip(sets, changes, strict=True)
            ]


def follow_in_facts(tree: Tree, part: Part, was: str) -> None:
    """Facts follow a name as it is typed, but wait while it is blank or is another's."""
    name = tidy(part.fields.get(part.form.known_by, ""))
    rivals = [x for x in tree.parts if x.form is part.form and x.fields is not part.fields]
    if not name or (
        fold(name) != fold(was) and any(fold(x.known_as) == fold(name) for x in rivals)
    ):
        part.fields["_known"] = was
        return
    part.fields.pop("_known", None)
    # Two scenes of a file may each have one of this name.
    is_shared = any(fold(x.known_as) == fold(was) for x in rivals)
    within = part.trail[1].all() if is_shared else tree.parts
    if was:
        rename_facts(within, {fold(marked(m, was)): marked(m, name) for m in part.form.marks})


def keep_face(part: Part, field: str, was: str | list[str]) -> None:
    if field == "name" and "drawn_as" in part.shape.slots and was and was != part.fields[field]:
        part.fields.setdefault("drawn_as", was)


def follow_in_texts(tree: Tree, part: Part, field: str, was: str | list[str]) -> int:
    """Once a name is finished. Returns how many texts changed."""
    now = part.fields.get(field) or ""
    before, after = (
        {tidy(x) for x in ([names] if isinstance(names, str) else names)} - {""}
        for names in (was, now)
    )
    if len(before - after) != 1 or len(after - before) != 1:
        return 0
    [old], [new] = before - after, after - before
    others = [
        tidy(name)
        for each in tree.parts
        for told in each.form.told_as.split()
        for value in [each.fields.get(told, ())]
        for name in ([value] if isinstance(value, str) else value)
        if each.fields is not part.fields
    ]
    if old in others:
        return 0
    if _ARTICLE.match(old) and _ARTICLE.match(new):
        old, new = _ARTICLE.sub("", old), _ARTICLE.sub("", new)
    swaps = {capital(old): capital(new), old: new}
    if _ARTICLE.match(old):
        swaps[old[0].lower() + old[1:]] = new
    # A longer name that has this one in it, as Tom Hale has Tom, is not this one.
    kept = {name: name for name in (*others, new) if old in name}
    words = sorted(swaps | kept, key=len, reverse=True)
    pattern = re.compile(rf"(?<![\w{{])(?:{'|'.join(map(re.escape, words))})(?![\w}}])")
    changed = 0
    for each in tree.parts:
        for name, slot in each.shape.slots.items():
            value = each.fields.get(name)
            is_name = name in each.form.told_as.split() or name == "key"
            if (
                not value
                or is_name
                or slot.control not in ("text", "lines")
                or not slot.field.label
            ):
                continue
            texts = [value] if isinstance(value, str) else value
            mended = [pattern.sub(lambda found: (swaps | kept)[found[0]], text) for text in texts]
            if mended != texts:
                known = each.known_as
                each.put(name, mended[0] if isinstance(value, str) else mended)
                if name == each.form.known_by:
                    follow_in_facts(tree, each, known)
                changed += 1
    return changed
