import random
import struct
import zlib
from io import BytesIO

import pytest
from PIL import Image, ImageCms

from tableside.kit.refusal import Malformed
from tableside.table.features.pictures.encoding import LARGEST_STORED, as_webp, checked
from tests.support.pictures import photo


def opened(content):
    return Image.open(BytesIO(content))


def saved(image, form, **saving):
    image.save(file := BytesIO(), form, **saving)
    return file.getvalue()


@pytest.mark.parametrize("form", ["JPEG", "PNG", "WEBP"])
def test_a_photo_is_turned_upright_and_keeps_no_metadata(form):
    image, exif = Image.new("RGB", (60, 40), "blue"), Image.Exif()
    image.paste("red", (0, 0, 30, 40))
    exif.update({0x0112: 6, 0x010E: "Elm Street"})
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    stored = as_webp(saved(image, form, exif=exif, icc_profile=profile) + b"Elm Street")
    upright = opened(stored)
    assert upright.size == (40, 60)
    assert upright.getpixel((20, 5))[0] > 200 > upright.getpixel((20, 55))[0]
    assert not any(mark in stored for mark in (b"Elm", b"EXIF", b"ICCP", b"XMP "))


@pytest.mark.parametrize(
    ("form", "mode", "grey"),
    [("GIF", "L", 128), ("PNG", "I;16", 32768), ("PNG", "LA", (128, 255)), ("JPEG", "L", 128)],
)
def test_each_kind_of_picture_keeps_its_shades(form, mode, grey):
    stored = as_webp(photo(form=form, mode=mode, colour=grey))
    assert opened(stored).getpixel((5, 5))[0] == pytest.approx(128, abs=4)


def test_transparency_is_kept():
    stored = as_webp(photo(form="PNG", mode="RGBA", colour=(0, 0, 0, 0)))
    assert opened(stored).getpixel((0, 0))[3] == 0
    assert checked(stored) == stored


def test_a_48_megapixel_photo_is_shrunk():
    assert opened(as_webp(photo((8064, 6048), mode="L"))).size == (1400, 1050)


def test_a_portrait_is_square():
    assert opened(as_webp(photo((900, 1200)), as_portrait=True)).size == (384, 384)


def test_noise_is_shrunk_until_it_fits():
    noise = Image.frombytes("RGB", (900, 900), random.Random(1).randbytes(900 * 900 * 3))
    assert len(as_webp(saved(noise, "JPEG"))) <= LARGEST_STORED


def claiming(side):
    """A tiny PNG whose header has this size, so decoding it would fail as damaged."""
    png = photo(form="PNG")
    header = b"IHDR" + struct.pack(">II", side, side) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


REFUSED = {
    "empty": (b"", "file is empty"),
    "svg": (b"<svg/>", "not a picture"),
    "tiff": (photo(form="TIFF"), "not a picture"),
    "heic": (b"\0\0\0\x18ftypheic", "HEIC.*JPEG"),
    "cut short": (photo((400, 400))[:1500], "cut short"),
    "large": (claiming(6000), "too many pixels"),
    "huge": (claiming(100_000), "too many pixels"),
    "scans": (photo(progressive=True) + b"\xff\xda" * 600, "scans"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_refusal_names_its_cause(name):
    content, cause = REFUSED[name]
    with pytest.raises(Malformed, match=cause):
        as_webp(content)


@pytest.mark.parametrize("brand", [b"avif", b"mif1"])
def test_an_avif_is_taken(brand):
    avif = saved(Image.new("RGB", (60, 40), "red"), "AVIF")
    assert opened(as_webp(avif[:8] + brand + avif[12:])).getpixel((5, 5))[0] > 240


def test_a_long_screenshot_stays_wide_enough_to_read():
    stored = as_webp(saved(Image.new("L", (1080, 12_000), 255), "PNG"))
    assert opened(stored).size == (640, 7111)
    assert checked(stored) == stored


def grey_press():
    """An ICC profile by which each ink alone prints as a middle grey."""
    ramp, identity = bytes(range(256)), (65536, 0, 0, 0) * 2 + (65536,)
    table = b"mft1" + struct.pack(">4x4B9i", 4, 3, 2, 0, *identity)
    table += ramp * 4 + bytes([128] * 3 * 15 + [0, 128, 128]) + ramp * 3
    header = struct.pack(">I4xI12s12x4s", 144 + len(table), 0x02100000, b"prtrCMYKLab ", b"acsp")
    return header.ljust(128, b"\0") + struct.pack(">I4sII", 1, b"A2B0", 144, len(table)) + table


def test_a_cmyk_photo_takes_its_colours_from_its_profile():
    cyan = saved(Image.new("CMYK", (60, 40), (255, 0, 0, 0)), "JPEG", icc_profile=grey_press())
    assert opened(as_webp(cyan)).getpixel((5, 5)) == pytest.approx((119, 119, 119), abs=6)
