"""In an adventure, the players choose between scenes what to do next."""

from tableside.games.capes.state import View
from tableside.kit import require, story


class Follow(story.Follow, tag="follow"):
    @classmethod
    def check_moment(cls, view: View) -> None:
        super().check_moment(view)
        require(not view.board.scene, "Finish this scene first.")
