"""The moves that a seat can send as they stand."""

from tableside.games.capes import casting, claiming, prompts, resolution, rolling, staking
from tableside.games.capes import moves as m
from tableside.games.capes.checks import actors
from tableside.games.capes.paging import waiting_on
from tableside.games.capes.state import Ballot, Scene, State, Turn, View
from tableside.kit.refusal import Refusal


def offers(view: View) -> list[m.Move]:
    state, seat, scene = view.board, view.seat, view.board.scene
    if seat is None:
        return []
    due = any(wait.seat == seat for wait in waiting_on(state))
    if not scene:
        if not due:
            return []
        return [prompts.suggest_frame(state) if state.framer else m.Begin()]
    found = _when_due(state, scene, seat) if due else []
    if claiming.between_actions(state, scene) and len(scene.conflicts) < claiming.MOST_CONFLICTS:
        found += claiming.exemplar_conflicts(state, scene, seat)
    found += newcomers(state, seat)
    if due and scene.stalled and (Ballot("end"), seat) not in scene.votes:
        # A first page often only puts conflicts out, and that scene is not stuck.
        found.insert(0 if scene.page > 2 else len(found), m.Vote("end"))
    return found


def newcomers(state: State, seat: int) -> list[m.Move]:
    try:
        casting.price_of_bringing(state, seat)
    except Refusal:
        return []
    found: list[m.Move] = [m.Bring(number) for number in casting.offstage(state)]
    return found + [m.Create(bring=True)] * (len(state.cast) < casting.LARGEST_CAST)


def _when_due(state: State, scene: Scene, seat: int) -> list[m.Move]:
    if scene.payouts:
        return [m.HandOut(resolution.even_shares(scene.payouts[0]))]
    if scene.throw:
        return [m.Accept(), m.Reject()]
    if scene.veto:
        return [m.LetStand(scene.veto.conflict), m.Veto(scene.veto.conflict)]
    if window := scene.reactions:
        face = scene.face(window.spot)
        return [m.Decline(face)] + [
            m.React(trait.name, role.character, None, face, window.spot)
            for role in scene.roles_of(seat)
            for trait in rolling.fresh(state, role, face)
        ]
    if scene.turn:
        return _on_turn(state, scene, scene.turn)
    if scene.overdrawn:
        return [m.RollOverdrawn()]
    if scene.phase == "resolution" and (card := resolution.next_to_end(state, scene)):
        assert card.control
        if card.control.under_code:
            return [
                m.Gloat(card.id, n) for n in range(sum(f > 1 for f in card.control.dice), 0, -1)
            ]
        return [m.Resolve(card.id, resolution.suggested_pairing(card))]
    return []


def _on_turn(state: State, scene: Scene, turn: Turn) -> list[m.Move]:
    purse, room = state.purse(turn.seat), len(scene.conflicts) < claiming.MOST_CONFLICTS
    if scene.phase == "claims":
        bought = [prompts.suggest_conflict(state, scene, None)] if purse.tokens and room else []
        return [*claiming.claims(state, scene, turn.seat), m.Pass(), *bought]
    if turn.offer:
        return [
            m.Pass(),
            *(m.BuyAction(r.character) for r in scene.roles_of(turn.seat) if purse.tokens),
        ]
    found: list[m.Move] = []
    for role in actors(scene, turn):
        number, fresh = role.character, [] if turn.acted else rolling.fresh(state, role)
        new = [prompts.suggest_conflict(state, scene, number)] if room and not turn.acted else []
        found += [
            m.Roll(spot, trait.name, number, None, face)
            for spot, face in rolling.dice_on(scene)
            for trait in fresh
            if trait.rank >= face
        ]
        found += [m.Pass(number), *new] if scene.conflicts else [*new, m.Pass(number)]
        found += rolling.inspirations(state, scene, role)
        found += [
            m.RaiseInspiration(rank, trait.name, number)
            for rank in sorted(set(purse.inspirations))
            for trait in fresh
            if trait.rank >= rank
        ]
        for conflict in scene.conflicts:
            found += staking.choices(state, conflict, number)
    return found
