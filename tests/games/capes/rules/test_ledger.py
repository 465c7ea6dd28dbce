"""Random play, against books that are kept from the moves and the cards, never from events."""

from collections import Counter
from contextlib import suppress

import msgspec

from tableside.checks.sitting import NAMES
from tableside.games.capes.conflicts import COLOURS
from tableside.games.capes.game import GAME
from tableside.games.capes.rules.actions import BuyAction
from tableside.games.capes.rules.casting import Bring, Create, Retire
from tableside.games.capes.rules.claiming import Claim
from tableside.games.capes.rules.comics_code import AmendCode, Gloat
from tableside.games.capes.rules.editing import Edit
from tableside.games.capes.rules.exemplars import NameExemplar
from tableside.games.capes.rules.inspirations import Inspire, RaiseInspiration
from tableside.games.capes.rules.introducing import Introduce, Veto
from tableside.games.capes.rules.payouts import HandOut
from tableside.games.capes.rules.reacting import Mute, React
from tableside.games.capes.rules.resolving import Resolve
from tableside.games.capes.rules.rolling import Roll
from tableside.games.capes.rules.voting import Oppose, Vote
from tableside.kit.refusal import Refusal
from tests.games.capes.playing import both_presets
from tests.support.sitting import Sitting


def holdings(state):
    """Everything that anyone has. Debt counts whether it rests or is staked."""
    held = Counter()
    for purse in state.purses:
        held["tokens", purse.seat] = purse.tokens
        held.update(("inspiration", purse.seat, rank) for rank in purse.inspirations)
    for number, member in state.cast.items():
        for pile in member.piles():
            held["debt", number, pile.drive] = pile.debt
    for card in state.scene.conflicts if state.scene else ():
        for stake in (stake for side in card.sides for stake in side.stakes):
            held["debt", stake.character, stake.drive] += stake.debt
    return held


class Books:
    def __init__(self, state):
        self.held, self.seen = holdings(state), Counter()
        self.owed = []  # Tokens from winning stakes: (giver, number, losers).
        self.claimed = set()

    def check(self, state):
        scene = state.scene
        owed = [(p.giver, p.tokens, set(p.losers)) for p in scene.payouts] if scene else []
        assert self.owed == owed
        assert min(self.held.values(), default=0) >= 0
        assert +self.held == +holdings(state)

    def move(self, state, seat, move):
        scene, held = state.scene, self.held
        self.seen[type(move).__name__] += 1
        match move:
            case Bring() | Create(bring=True):
                held["tokens", seat] -= bool(scene.roles_of(seat))
            case Claim():
                page = (state.scenes, scene.page, seat)
                held["tokens", seat] -= page in self.claimed
                self.claimed.add(page)
            case Introduce():
                held["tokens", seat] -= scene.phase == "claims"
            case Veto():
                held["tokens", scene.turn.seat] += scene.phase == "claims"
            case BuyAction():
                held["tokens", seat] -= 1
            case Gloat():
                held["tokens", seat] += move.dice
            case Inspire():
                held["inspiration", seat, move.rank] -= 1
            case RaiseInspiration():
                held["inspiration", seat, move.rank] -= 1
                held["inspiration", seat, move.rank + 1] += 1
            case Retire():
                for pile in state.cast[move.character].piles():
                    del held["debt", move.character, pile.drive]
            case HandOut():
                self.owed.pop(0)
                held.update(("tokens", given) for given in move.to)
            case Resolve():
                self.win(scene, scene.card(move.conflict), move.against)
        if isinstance(move, Roll | React | RaiseInspiration):
            member = state.cast[move.character]
            if move.trait in [*member.powers, *(s.name for s in member.styles if s.super)]:
                held["debt", move.character, move.drive] += 1
        while self.owed and len(self.owed[0][2]) == 1:
            _, tokens, (only,) = self.owed.pop(0)
            held["tokens", only] += tokens

    def win(self, scene, card, against):
        winner = max(card.sides, key=lambda side: sum(side.dice))
        others = [side for side in card.sides if side is not winner]
        losing = [(side, face) for side in others for face in side.dice]
        for face, met in zip(winner.dice, against, strict=True):
            side, theirs = losing[met - 1] if met else (None, 0)
            self.inspire(scene, card, winner if face > theirs else side, abs(face - theirs))
        for at, (side, face) in enumerate(losing, 1):
            self.inspire(scene, card, side, 0 if at in against else face)
        self.double(others)
        losers = {seat for side in others for seat in backers(scene, card, side)}
        given, first_due = Counter(), True
        for stake in winner.stakes:
            self.held["debt", stake.character, stake.drive] -= stake.debt
            given[scene.role(stake.character).seat] += stake.debt
        for giver, tokens in given.items():
            if first_due and card.introducer in losers - {giver}:
                self.held["tokens", card.introducer] += 1
                tokens, first_due = tokens - 1, False
            if tokens and losers - {giver}:
                self.owed.append((giver, tokens, losers - {giver}))

    def deadlock(self, scene, card):
        top = sorted(card.sides, key=lambda side: sum(side.dice))[-2:]
        assert top[0].dice == top[1].dice and set(top[0].dice) == {6}
        self.seen["deadlock"] += 1
        self.double(card.sides)
        for side in card.sides:
            for face in side.dice:
                self.inspire(scene, card, side, face)

    def correct(self, dial, value):
        self.seen["correction"] += 1
        kind, number, *rest = dial.key.split()
        if kind == "inspiration":
            self.held[kind, int(number), dial.value] -= bool(dial.value)
            self.held[kind, int(number), value] += bool(value)
        elif kind != "die":
            drive = [None if name == "pile" else name for name in rest]
            self.held[kind, int(number), *drive] += value - dial.value

    def double(self, sides):
        for stake in (stake for side in sides for stake in side.stakes):
            self.held["debt", stake.character, stake.drive] += stake.debt

    def inspire(self, scene, card, side, rank):
        if rank and (seats := backers(scene, card, side)):
            self.held["inspiration", seats[-1], rank] += 1


def backers(scene, card, side):
    """A side's players, with the best title to its Inspirations last."""
    allies = [scene.role(ally).seat for ally, colour in card.allies if colour == side.colour]
    return allies + [side.claimant] * bool(side.claimant)


def unlisted(state, luck):
    """A move that is never offered. It may well be refused."""
    cards = [card.id for card in state.scene.conflicts] if state.scene else []
    card, number = luck.pick(cards or [1]), luck.pick(list(state.cast) or [1])
    drives = [d.name for d in state.cast[number].drives] if state.cast else []
    other = luck.pick([member.name for member in state.cast.values()] or ["Nobody"])
    return luck.pick([
        Vote("code", card, luck.pick([None, *COLOURS[:2]])), Vote("drop", card),
        Vote("end") if not luck.below(4) else Create(), Retire(number), Mute(card),
        AmendCode("A hero dies", bool(luck.below(2))), Introduce("event", "The dam goes"),
        NameExemplar(number, luck.pick(drives or ["Love"]), other, "They have it out"),
    ])  # fmt: skip


def varied(move, state, luck):
    """An offered move, with its defaults replaced by random choices."""
    if isinstance(move, Roll | React | RaiseInspiration):
        drives = [pile.drive for pile in state.cast[move.character].piles()]
        return msgspec.structs.replace(move, drive=luck.pick(drives or [None]))
    if isinstance(move, Resolve):
        return Resolve(move.conflict, luck.draw(move.against, len(move.against)))
    if isinstance(move, Introduce) and not luck.below(4):
        return msgspec.structs.replace(move, kind="event")
    if isinstance(move, HandOut):
        return HandOut(tuple(luck.pick(state.scene.payouts[0].losers) for _ in move.to))
    return move


def audit(players, preset, steps):
    sitting = Sitting.of_people("capes", players, seed=players, options={"preset": preset})
    books, luck, names = Books(sitting.table.state), sitting.chance, NAMES[:players]

    def settle(before, since):
        # A deadlock follows no move of its own, so the log says only when to look at the card.
        for event in (event for entry in sitting.entries[since:] for event in entry.game):
            if getattr(event, "how", "") == "deadlock":
                books.deadlock(before.scene, before.scene.card(event.conflict))
            before = GAME.evolve(before, event)
        books.check(sitting.table.state)

    def send(name, move):
        before, since = sitting.table.state, len(sitting.entries)
        sitting.move(name, move)
        books.move(before, names.index(name) + 1, move)
        settle(before, since)

    def dials():
        return list(GAME.correctable(sitting.view("Ann").view))

    def correct(dial, value):
        before, since, (one, other) = sitting.table.state, len(sitting.entries), luck.draw(names, 2)
        if value != dial.value:
            asked = sitting.request(one, "correct", key=dial.key, value=value)
            sitting.request(other, "answer", proposal=asked.seq, agree=True)
            books.correct(dial, value)
            settle(before, since)

    for _ in range(steps):
        state, kind = sitting.table.state, luck.below(100)
        if kind == 0:  # Sixes all round, because play alone seldom deadlocks.
            while low := [d for d in dials() if d.key.startswith("die") and d.value < 6]:
                correct(low[0], 6)
        elif kind < 4:
            dial = luck.pick(dials())
            correct(dial, luck.pick([6, luck.die(), dial.low]))
        elif kind < 9:
            move = unlisted(state, luck)
            senders = luck.draw(names, players // 2 + 1 if isinstance(move, Vote) else 1)
            sent = [(name, move) for name in senders]
            if isinstance(move, Vote) and players > 2:
                outvoted = next(name for name in names if name not in senders)
                sent.insert(1, (outvoted, Oppose(move.motion, move.conflict, move.side)))
            if isinstance(move, NameExemplar) and (member := state.cast.get(move.character)):
                sent.append((senders[0], Edit(move.character, member)))
            for name, each in sent:
                with suppress(Refusal):
                    send(name, each)
        else:
            view = sitting.view(name := luck.pick(sitting.due()))
            tag = luck.pick(list(dict.fromkeys(map(type, view.moves))))
            bold = luck.pick([move for move in view.moves if isinstance(move, tag)])
            send(name, varied(bold if kind < 45 else GAME.bot(view.view, luck), state, luck))
    return books.seen


@both_presets
def test_debt_tokens_and_inspirations_are_accounted_for_after_every_move(preset):
    seen = sum((audit(players, preset, 900) for players in (2, 3, 5, 8)), Counter())
    free_play = {move.__name__ for move in GAME.rulebook.moves} - {
        "Follow",
        "Restyle",
        "AllIn",
        "Tie",
        "Ready",
        "Reflect",
    }
    assert set(seen) >= free_play | {"deadlock", "correction"}
