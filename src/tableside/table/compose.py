"""Every feature, in order. Each imports only those that come before it."""

from tableside.table.features import features_named

NAMES = (
    "safety",
    "chat",
    "edits",
    "whispers",
    "consent",
    "take_backs",
    "corrections",
    "proof",
    "hosting",
    "adventures",
    "house_rules",
    "packs",
    "characters",
    "campaigns",
    "orders",
    "deadlines",
    "aids",
    "notebook",
    "pictures",
    "handouts",
    "voices",
    "preparation",
    "previously",
    "narrator",
    "upgrades",
    "archives",
    "returning",
    "alerts",
)

FEATURES = features_named(NAMES)
