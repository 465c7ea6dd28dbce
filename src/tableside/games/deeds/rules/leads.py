"""Between scenes, the players choose a lead. With no adventure, a bot GM makes one up."""

from tableside.games.deeds.pack import Pack
from tableside.games.deeds.rules.checks import own_member
from tableside.games.deeds.state import State, View
from tableside.games.deeds.story.problems import companions
from tableside.kit import GM, Chance, Event, Move, bot_gm, require, story


class Follow(story.Follow, tag="follow"):
    @classmethod
    def check_moment(cls, view: View) -> None:
        super().check_moment(view)
        require(not view.board.live, "Finish this scene first.")
        if view.seat != GM:
            own_member(view)

    @classmethod
    def companions(cls, state: State) -> list[str]:
        return companions(state.board)

    @classmethod
    def stars(cls, state: State) -> list[story.Star]:
        board = state.board
        people = {player.seat for player in board.players if not player.bot or player.stand_in}
        members = [member for member in board.members if member.seat in people] or board.members
        return [story.Star(board.hero_name(member.seat), member.hero.ties) for member in members]


class Improvise(Move, tag="improvise"):
    @classmethod
    def check_moment(cls, view: View) -> None:
        is_bot_gm = view.seat == GM and bot_gm(view.board.players)
        require(is_bot_gm, "Only a bot GM improvises. Start a generated adventure instead.")
        require(not view.board.live, "Finish this scene first.")
        require(not view.plot.under_way, "An adventure is under way.")
        require(view.board.members, "Wait for a hero.")

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        campaign = state.plot.campaign
        adventure = story.generate(Pack.parts_with(state.packs), campaign, chance.below(10**6))
        return [story.plotting.begin(story.GENERATED, adventure, campaign)]
