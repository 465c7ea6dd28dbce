"""In an adventure, the players choose between scenes what to do next."""

from tableside.games.deeds.rules.checks import own_member
from tableside.games.deeds.state import View
from tableside.kit import GM, require, story


class Follow(story.Follow, tag="follow"):
    @classmethod
    def check_moment(cls, view: View) -> None:
        super().check_moment(view)
        require(not view.board.live, "Finish this scene first.")
        if view.seat != GM:
            own_member(view)
