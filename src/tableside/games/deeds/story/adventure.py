"""What an adventure for Deeds holds."""

from tableside.kit import story


class Adventure(story.Adventure):
    pass
