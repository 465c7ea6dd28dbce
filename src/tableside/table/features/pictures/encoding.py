"""From whatever was uploaded to a small, upright WebP that holds nothing but pixels.

Decoding is slow, so a server does this in its workers.
"""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BytesIO

from PIL import Image, ImageCms, ImageOps, UnidentifiedImageError
from PIL.JpegImagePlugin import JpegImageFile

from tableside.kit import Malformed
from tableside.table.features.pictures.files import LARGEST_STORED, LARGEST_STRIP, is_as_stored

MOST_PIXELS = 25_000_000
MOST_JPEG_PIXELS = 65_000_000
"""A camera's JPEG is shrunk while it is decoded. A progressive one cannot be."""
LONGEST_SIDE = 1400
PORTRAIT_SIDE = 384
SHORT_SIDE, LONGEST_STRIP = 640, 12_000
"""A long screenshot stays wide enough to read, and so may be longer and larger than the rest."""
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF")
_HEIF_BRANDS = (b"heic", b"heix", b"hevc", b"mif1", b"msf1")
_MOST_SCANS = 500


def as_webp(upload: bytes, as_portrait: bool = False) -> bytes:
    """Raises `Malformed`, with the cause, for anything that is not a picture within the limits."""
    with _opened(upload) as image:
        small = _shrunk(image, _side_for(image, as_portrait))
    if as_portrait:
        # Faces are nearer the top of a photo than the bottom.
        side = min(PORTRAIT_SIDE, *small.size)
        small = ImageOps.fit(small, (side, side), centering=(0.5, 0.3))
    return _encoded(small)


def checked(stored: bytes) -> bytes:
    """A picture from an archive. One as we store them is kept, since each encoding costs detail."""
    if is_as_stored(stored):
        with _opened(stored) as image:
            if max(image.size) <= _side_for(image) and len(stored) <= _most_bytes(image):
                image.load()
                return stored
    return as_webp(stored)


def _side_for(image: Image.Image, as_portrait: bool = False) -> int:
    """The most that its longer side may be."""
    if as_portrait:
        return 2 * PORTRAIT_SIDE
    readable = (SHORT_SIDE * max(image.size)) // min(image.size)
    return min(LONGEST_STRIP, max(LONGEST_SIDE, readable))


def _most_bytes(image: Image.Image) -> int:
    return min(LARGEST_STRIP, LARGEST_STORED * max(1, max(image.size) // LONGEST_SIDE))


@contextmanager
def _opened(upload: bytes) -> Iterator[Image.Image]:
    if not upload:
        raise Malformed("That file is empty. Choose a picture.")
    if upload[4:8] == b"ftyp" and upload[8:12] in _HEIF_BRANDS and b"avif" not in upload[:64]:
        raise Malformed(
            "That is a HEIC photo, which cannot be read here. "
            "Save it as a JPEG, or take a screenshot of it, and send that."
        )
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(BytesIO(upload), formats=_FORMATS)
            _require_few_pixels(image, upload)
            yield image
    except Malformed:
        raise
    except Image.DecompressionBombError:
        raise _too_many_pixels() from None
    except UnidentifiedImageError:
        raise Malformed("That is not a picture. Choose a JPEG, PNG, WebP, AVIF or GIF.") from None
    except Exception:  # Pillow's decoders have no one error for bad data.
        raise Malformed("That picture is damaged, or cut short.") from None


def _require_few_pixels(image: Image.Image, upload: bytes) -> None:
    """Only the header has been read."""
    is_progressive = bool(image.info.get("progressive"))
    shrinks = isinstance(image, JpegImageFile) and not is_progressive
    if image.width * image.height > (MOST_JPEG_PIXELS if shrinks else MOST_PIXELS):
        raise _too_many_pixels()
    # Each scan is a pass over every pixel, and a real picture has about ten.
    if is_progressive and upload.count(b"\xff\xda") > _MOST_SCANS:
        raise Malformed(f"A progressive JPEG has at most {_MOST_SCANS} scans. Save it again.")


def _too_many_pixels() -> Malformed:
    return Malformed(
        f"That picture has too many pixels. The limit is {MOST_JPEG_PIXELS // 10**6} megapixels "
        f"for a camera's JPEG, and {MOST_PIXELS // 10**6} for anything else."
    )


def _shrunk(image: Image.Image, side: int) -> Image.Image:
    scale = min(1, side / max(image.size))
    image.draft(None, (max(1, int(image.width * scale)), max(1, int(image.height * scale))))
    image.load()
    if image.mode == "I;16":
        image = image.point(lambda shade: shade / 256)
    profile = image.info.get("icc_profile")
    mode = "RGBA" if image.has_transparency_data else "RGB"
    if mode == "RGB" and image.mode in ("CMYK", "L"):
        mode = image.mode  # Its profile describes these channels.
    if image.mode != mode:
        image = image.convert(mode)
    image.thumbnail((side, side), Image.Resampling.LANCZOS)
    with suppress(Exception):  # Broken metadata is no reason to refuse a photo.
        ImageOps.exif_transpose(image, in_place=True)
    return _in_srgb(image, profile)


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """Phones' wider colours and printers' inks would look wrong once their profile is dropped."""
    mode = "RGBA" if image.mode == "RGBA" else "RGB"
    if profile:
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            image = (
                ImageCms.profileToProfile(image, BytesIO(profile), srgb, outputMode=mode) or image
            )
    return image.convert(mode)


def _encoded(image: Image.Image) -> bytes:
    bare = Image.frombytes(image.mode, image.size, image.tobytes())
    quality = 80
    while True:
        bare.save(file := BytesIO(), "WEBP", quality=quality, method=2)
        if file.tell() <= _most_bytes(bare):
            return file.getvalue()
        if quality > 60:
            quality = 60
        else:
            bare.thumbnail((max(bare.size) * 3 // 4,) * 2, Image.Resampling.LANCZOS)
