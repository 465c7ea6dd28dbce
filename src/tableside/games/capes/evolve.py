"""How each event changes the campaign: its players, purses and cast."""

import msgspec
from msgspec.structs import replace

from tableside.games.capes import dials
from tableside.games.capes import events as e
from tableside.games.capes.conflicts import Conflict
from tableside.games.capes.evolve_scene import evolve_scene
from tableside.games.capes.options import Options
from tableside.games.capes.state import Purse, Role, Scene, State
from tableside.kit.corrections import Corrected, OptionsSet
from tableside.kit.seating import Seated


def evolve(state: State, event: e.Event) -> State:
    scene = state.scene
    match event:
        case e.TokensMoved(seat, tokens):
            purse = state.purse(seat)
            return _with_purse(state, replace(purse, tokens=purse.tokens + tokens))
        case e.InspirationMoved(seat, was, now):
            ranks = [*state.purse(seat).inspirations, *([now] if now else [])]
            if was:
                ranks.remove(was)
            return _with_purse(state, replace(state.purse(seat), inspirations=tuple(sorted(ranks))))
        case e.DebtMoved(number, drive, debt):
            return replace(state, cast=state.cast | {number: state.cast[number].owing(drive, debt)})
        case e.CastSet(number, character):
            cast = {n: member for n, member in (state.cast | {number: character}).items() if member}
            return replace(state, cast=cast, characters_made=max(number, state.characters_made))
        case e.CodeSet(code):
            return replace(state, code=code)
        case e.StarterDrawn(seat):
            return replace(state, framer=seat)
        case e.SceneFramed(seat, setting):
            return replace(state, framer=seat, scene=Scene(setting, seat), scenes=state.scenes + 1)
        case e.SceneEnded(framer):
            return replace(state, framer=framer, scene=None)
        case e.BroughtIn(seat, number):
            assert scene
            role = Role(number, seat, state.cast[number].traits())
            return replace(state, scene=replace(scene, roles=(*scene.roles, role)))
        case e.Introduced(number, kind, text, seat, exemplar):
            assert scene
            conflicts = (*scene.conflicts, Conflict(number, kind, text, seat))
            used = (*scene.exemplars_used, exemplar) if exemplar else scene.exemplars_used
            return replace(
                state,
                conflicts_made=number,
                scene=replace(scene, conflicts=conflicts, exemplars_used=used),
            )
        case Seated(players):
            kept = {purse.seat: purse for purse in state.purses}
            purses = tuple(kept.get(player.seat, Purse(player.seat)) for player in players)
            return replace(state, players=players, purses=purses)
        case OptionsSet(options):
            return replace(state, options=msgspec.convert(options, Options))
        case Corrected():
            return evolve(state, dials.effect(event))
        case _:
            assert scene
            return replace(state, scene=evolve_scene(scene, event))


def _with_purse(state: State, new: Purse) -> State:
    return replace(state, purses=tuple(new if p.seat == new.seat else p for p in state.purses))
