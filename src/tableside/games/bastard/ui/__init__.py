"""The page: typed panels, their templates and the stylesheet."""
