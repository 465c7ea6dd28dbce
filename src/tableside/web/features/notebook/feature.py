"""The table's notes, and searching them and the story."""

from tableside.web.core.feature import Control, Feature
from tableside.web.features.notebook import reading, searching, sheets

FEATURE = Feature(
    routes=(*reading.ROUTES, *sheets.ROUTES, *searching.ROUTES),
    controls=(Control(slot="tabs", label="Notebook", group="story", sheet="notebook"),),
    scripts=("notebook.js",),
)
