"""What an adventure for Capes holds."""

from tableside.kit import story


class Adventure(story.Adventure):
    pass
