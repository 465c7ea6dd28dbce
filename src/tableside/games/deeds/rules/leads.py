"""In an adventure, the players choose between scenes what to do next."""

from tableside.games.deeds.rules.checks import own_member
from tableside.games.deeds.state import State, View
from tableside.kit import GM, require, story


class Follow(story.Follow, tag="follow"):
    @classmethod
    def check_moment(cls, view: View) -> None:
        super().check_moment(view)
        require(not view.board.live, "Finish this scene first.")
        if view.seat != GM:
            own_member(view)

    @classmethod
    def stars(cls, state: State) -> list[story.Star]:
        board = state.board
        people = {player.seat for player in board.players if not player.bot or player.stand_in}
        members = [member for member in board.members if member.seat in people] or board.members
        return [story.Star(board.hero_name(member.seat), member.hero.ties) for member in members]
