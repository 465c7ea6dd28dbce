"""The words that a portrait is picked from."""

from collections.abc import Mapping

from tableside.kit.portraits import supers, wardrobe

PORTRAITS: Mapping[str, tuple[str, ...]] = {
    "Kind": ("person", "hero", "villain"),
    "Build": tuple(wardrobe.STYLES),
    "Age": ("old",),
    "Face": ("scar", "grim"),
    "Skin": (*wardrobe.SKINS, "ghost"),
    "Hair": tuple(wardrobe.HAIR),
    "Hair colour": tuple(wardrobe.HAIR_COLOURS),
    "Whiskers": ("beard", "moustache"),
    "Hat": ("cap", "peaked", "bowler", "tophat", "hardhat", "nurse", "headscarf"),
    "Eyes": ("glasses", "goggles"),
    "Clothes": ("tie", "coat", "collar", "scarf", "jumper", "pearls", "chain"),
    "Colour": tuple(wardrobe.COLOURS),
    "Mask": ("domino", "cowl", "winged", "visor", "hood", "helm", "full", "patchwork", "bare"),
    "Emblem": tuple(supers.EMBLEMS),
}
