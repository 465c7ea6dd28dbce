"""Adventures of Deeds that are large."""

import msgspec

from tableside.games.deeds.story.adventure import MOODS


def _adventure(name, scenes, ending, **more):
    fields = {"game": "deeds", "kind": "adventure", "name": name, "scenes": scenes, **more}
    endings = [{"name": "Over", "when": ending, "text": "It is over."}]
    return msgspec.toml.encode(fields | {"endings": endings}).decode()


def _scene(number, **more):
    return {"key": f"s{number}", "title": f"Scene {number}", "lead": "Go on", **more}


def long_adventure(name="Long", scenes=1):
    """About 100 KiB for each scene."""
    words = "Rain falls on the town. " * 70
    problems = [
        {"mood": list(MOODS)[at % len(MOODS)], "text": words, "success": words, "failure": words}
        for at in range(20)
    ]
    chain = [
        _scene(at, problems=problems, when=[f"played:s{at - 1}"] if at else [])
        for at in range(scenes)
    ]
    return _adventure(name, chain, [f"played:s{scenes - 1}"])
