import msgspec


def loading(heist):
    """The move that loads a heist with these fields."""
    text = msgspec.toml.encode({"game": "bastard"} | heist).decode()
    return {"type": "load_heist", "text": text}
