"""The box for talk beside the story."""

from tableside.web.core.feature import Control, Feature

FEATURE = Feature(controls=(Control(slot="story", group="story", template="chat/box.html"),))
