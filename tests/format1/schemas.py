"""Whether today's JSON Schema still takes all that the release's did. Class names play no part."""

FLOORS = ("minimum", "minLength", "minItems")
CEILINGS = ("maximum", "maxLength", "maxItems")


def inlined(schema, document):
    """The schema, with each reference replaced by what it points to in the document."""
    if isinstance(schema, list):
        return [inlined(part, document) for part in schema]
    if not isinstance(schema, dict):
        return schema
    if "$ref" in schema:
        target = document
        for step in schema["$ref"].split("/")[1:]:
            target = target[step]
        return inlined(target, document)
    return {key: inlined(part, document) for key, part in schema.items()}


def choices(schema):
    if "anyOf" in schema:
        return [choice for part in schema["anyOf"] for choice in choices(part)]
    return [schema]


def tag_of(schema):
    return schema.get("properties", {}).get("type", {}).get("enum", [None])[0]


def narrowings(now, then, path="", *, answer=False):
    """What has gone or grown stricter. An `answer` may gain fields that are always there."""
    found = []
    for old in choices(then):
        where = f"{path}<{tag}>" if (tag := tag_of(old)) else path
        tries = [
            list(_narrowings(new, old, where, answer))
            for new in choices(now)
            if tag_of(new) == tag and new.get("type") in (None, old.get("type"))
        ]
        found += min(tries, key=len, default=[f"{where} no longer takes {old.get('type', 'that')}"])
    return found


def _narrowings(new, old, path, answer):
    if "enum" in new:
        gone = [value for value in old.get("enum", ["any value"]) if value not in new["enum"]]
        yield from (f"{path} no longer takes {value}" for value in gone)
    for limit in (*FLOORS, *CEILINGS):
        looser = min if limit in FLOORS else max
        if limit in new and (limit not in old or looser(new[limit], old[limit]) != new[limit]):
            yield f"{path} has a stricter {limit}"
    if not answer:
        needed = set(new.get("required", ())) - set(old.get("required", ()))
        yield from (f"{path}.{name} is now required" for name in sorted(needed))
    for name, field in old.get("properties", {}).items():
        if name in new.get("properties", {}):
            yield from narrowings(new["properties"][name], field, f"{path}.{name}", answer=answer)
        else:
            yield f"{path}.{name} has gone"
    for new_item, old_item in zip(_items(new), _items(old), strict=False):
        yield from narrowings(new_item, old_item, f"{path}[]", answer=answer)


def _items(schema):
    parts = [
        *schema.get("prefixItems", ()),
        schema.get("items"),
        schema.get("additionalProperties"),
    ]
    return [part for part in parts if isinstance(part, dict)]
