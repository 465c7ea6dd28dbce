"""A new name, everywhere that the old one was used."""

import re
from collections.abc import Iterable, Mapping, Sequence

from tableside.kit.portraits.looks import seed_of
from tableside.kit.story.changes import changes_of
from tableside.kit.story.conditions import tests_of
from tableside.kit.text import capital, count, fold, quoted, series, tidy
from tableside.web.features.editor.facts import OR, marked
from tableside.web.features.editor.parts import Part, Tree

_ARTICLE = re.compile(r"(?i)^(the|an?) ")
_WORD = re.compile(r"\w+")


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
    """Players can read `drawn_as`, and the old name may have been a secret."""
    is_new_name = field == "name" and was and was != part.fields[field]
    if is_new_name and "drawn_as" in part.shape.slots:
        part.fields.setdefault("drawn_as", seed_of(str(was)))


def follow_in_texts(tree: Tree, part: Part, field: str, was: str | list[str]) -> str:
    """Once a name is finished. Returns what to tell the writer."""
    now = part.fields.get(field) or ""
    before, after = (
        {tidy(x) for x in ([names] if isinstance(names, str) else names)} - {""}
        for names in (was, now)
    )
    if len(before - after) != 1 or len(after - before) != 1:
        return ""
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
        return ""
    if _ARTICLE.match(old) and _ARTICLE.match(new):
        old, new = _ARTICLE.sub("", old), _ARTICLE.sub("", new)
    swaps = {old.upper(): new.upper(), capital(old): capital(new), old: new}
    if _ARTICLE.match(old):
        swaps[old[0].lower() + old[1:]] = new
    # A longer name that has this one in it, as Tom Hale has Tom, is not this one.
    kept = {name: name for name in (*others, new) if old in name}
    words = sorted(swaps | kept, key=len, reverse=True)
    pattern = re.compile(rf"(?<![\w{{])(?:{'|'.join(map(re.escape, words))})(?![\w}}])")
    changed, rest = 0, list[str]()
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
            rest += (pattern.sub("", text) for text in texts)
            if mended != texts:
                known = each.known_as
                each.put(name, mended[0] if isinstance(value, str) else mended)
                if name == each.form.known_by:
                    follow_in_facts(tree, each, known)
                changed += 1
    said = f"The name is changed in {count(changed, 'text')} too." if changed else ""
    return f"{said} {_left_behind(old, (*others, new), rest)}".strip()


def _left_behind(old: str, names: Iterable[str], texts: Sequence[str]) -> str:
    """Only the writer knows whether “Moth” by itself means Doctor Moth."""
    in_use = {word for name in names for word in name.split()}
    own = [word for word in old.split() if word[0].isupper() and word not in in_use]
    found = {word: sum(word in _WORD.findall(text) for text in texts) for word in own}
    left = [f"{quoted(word)} is still in {count(n, 'text')}" for word, n in found.items() if n]
    return f"{series(left)}. Change any that mean the same." if left else ""
