"""The words that a portrait is picked from."""

from collections.abc import Mapping

from tableside.kit.portraits import supers, wardrobe
from tableside.kit.portraits.pen import INK

PORTRAITS: Mapping[str, tuple[str, ...]] = {
    "Kind": ("person", "hero", "villain"),
    "Build": tuple(wardrobe.STYLES),
    "Age": ("old",),
    "Face": ("scar", "grim"),
    "Skin": (*wardrobe.SKINS, "ghost"),
    "Hair": tuple(wardrobe.HAIR),
    "Hair colour": tuple(wardrobe.HAIR_COLOURS),
    "Whiskers": ("beard", "moustache"),
    "Hat": tuple(wardrobe.hats(INK)),
    "Eyes": tuple(wardrobe.eyewear()),
    "Clothes": tuple(wardrobe.outfits(INK)),
    "Colour": tuple(wardrobe.COLOURS),
    "Mask": ("domino", "cowl", "winged", "visor", "hood", "helm", "full", "patchwork", "bare"),
    "Emblem": tuple(supers.EMBLEMS),
}
