"""What several rules ask of the moment."""

from tableside.games.deeds.state import Member, Scene, View
from tableside.kit import GM, present, require


def own_member(view: View) -> Member:
    require(view.seat != GM, "The GM has no hero.")
    return present(view.board.member(view.seat), "Make a hero first.")


def gm_scene(view: View, does: str) -> Scene:
    require(view.seat == GM, f"Only the GM {does}.")
    return present(view.board.live, "No scene is in play.")
