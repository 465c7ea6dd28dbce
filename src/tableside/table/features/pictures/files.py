"""What can be told of a picture's file without decoding it."""

LARGEST_UPLOAD = 25 * 1024 * 1024
LARGEST_STORED = 200 * 1024
LARGEST_STRIP = 4 * LARGEST_STORED
_PIXEL_CHUNKS = {b"VP8 ", b"VP8X", b"ALPH"}


def is_as_stored(content: bytes) -> bool:
    """Whether it is a small WebP of nothing but pixels."""
    at = 12
    while at < LARGEST_STRIP and content[at : at + 4] in _PIXEL_CHUNKS:
        size = int.from_bytes(content[at + 4 : at + 8], "little")
        at += 8 + size + size % 2
    return content[8:12] == b"WEBP" and at == len(content) <= LARGEST_STRIP
