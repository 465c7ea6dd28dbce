"""Random play with the moves that `offers` never lists, corrections, and seats that change."""

import random
from collections import Counter
from contextlib import suppress
from typing import get_args, get_type_hints

import msgspec

from tableside.games.bastard.characters.dodges import DODGES
from tableside.games.bastard.characters.grinders import SAVES
from tableside.games.bastard.characters.traits import TAGS
from tableside.games.bastard.game import GAME
from tableside.games.bastard.options import Options
from tableside.games.bastard.rolls import Request
from tableside.games.bastard.rules.asking import Allow, Ask, Deny
from tableside.games.bastard.rules.attacking import Act, RollDamage
from tableside.games.bastard.rules.binding import Bind, MakeStand
from tableside.games.bastard.rules.challenges import Call, CallHelp, Retry
from tableside.games.bastard.rules.fights import EndFight
from tableside.games.bastard.rules.foes import Strike
from tableside.games.bastard.rules.gear import EditSheet, Fit
from tableside.games.bastard.rules.group_sheet import Fence
from tableside.games.bastard.rules.harm import Hurt
from tableside.games.bastard.rules.heists import Brief, EndHeist, Go, Ready
from tableside.games.bastard.rules.joining import MakeGrinder
from tableside.games.bastard.rules.levelling import LevelUp
from tableside.games.bastard.rules.owing import Done, PayOff, Spend
from tableside.games.bastard.rules.resting import Rest
from tableside.games.bastard.rules.sessions import CloseSession, OpeningRoll, OpenSession
from tableside.games.bastard.rules.settling import Settle
from tableside.games.bastard.rules.statics import SetStatics
from tableside.games.bastard.rules.tasks import Bet, Throw
from tableside.games.bastard.story.heists import Challenge, Foe
from tableside.games.bastard.underworld.wares import Spell
from tableside.kit.chance import Chance
from tableside.kit.corrections import Corrected
from tableside.kit.refusal import Refusal
from tableside.kit.runner import play, unfold
from tableside.kit.seating import GM, Player, Seated

PURPOSES = get_args(get_type_hints(Request)["purpose"])
SUBJECTS = ("", "stealth", "fighting", "faith", "magic", "traps")
STORED = msgspec.json.Decoder(GAME.event_type)


class WildTable:
    def __init__(self, seed):
        self.random, self.chance, self.landed = random.Random(seed), Chance(seed), Counter()
        pick = self.random.choice
        options = Options(6, pick(("all", "pool")), pick((None, 0, 1)), pick(("d20", "pool")))
        self.state = GAME.start(options)
        self.seat({1, 2, 3})

    def keep(self, state, events):
        for event in events:
            list(GAME.tell(self.state, event))
            self.state = GAME.evolve(self.state, STORED.decode(msgspec.json.encode(event)))
        assert self.state == state
        assert list(GAME.breaches(state)) == []

    def apply(self, event):
        self.keep(*unfold(GAME, self.state, [event], self.chance))

    def move(self, seat, move):
        self.keep(*play(GAME, self.state, seat, move, self.chance))
        self.landed[move.request.purpose if isinstance(move, Ask) else type(move)] += 1

    def seat(self, seats):
        skipper = Player(GM, "Gina", self.random.random() < 0.5)
        self.apply(Seated((skipper, *(Player(seat, f"P{seat}") for seat in sorted(seats)))))

    def seats(self):
        return [player.seat for player in self.state.board.players if player.seat != GM]

    def change_seats(self):
        seat, seats = self.random.randint(1, 5), set(self.seats())
        if not GAME.in_play(self.state, seat):
            self.seat(seats ^ {seat} or seats)

    def correct(self):
        dial = self.random.choice(list(GAME.correctable(GAME.view(self.state, GM))))
        value = self.random.randint(dial.low, min(dial.high, 3000 if dial.key == "xp" else 12))
        self.apply(Corrected(dial.key, dial.label, dial.value, value))

    def skippers_move(self):
        pick, few = self.random.choice, lambda: self.random.randrange(4)
        kind, yes = pick(("task", "save", "fight", "salvage")), bool(few() % 2)
        challenge = Challenge(
            kind=kind, pool=pick(("brawn", "brain")), subject=pick(SUBJECTS), difficulty=few() + 1,
            tags=(pick(list(TAGS)),), harm=6 * few(), vital=yes,
            foes=(Foe("Imp", few() + 1, unholy=True), Foe("Thug")) * (kind == "fight"),
        )  # fmt: skip
        return pick((
            Call(challenge), Call(challenge, few(), (few(),)), Hurt((few(), 1), 20), Hurt((few(),)),
            Settle(), EndFight(yes), CloseSession(400 * few()), OpenSession(), EndHeist(yes),
            Rest(), Retry(few()), CallHelp(few()), Allow(few(), 1, few()), Deny(few()),
            Strike(few(), few(), few()), Brief("generated"), Fence(1, "Gin"),
        ))  # fmt: skip

    def players_move(self):
        pick, few = self.random.choice, lambda: self.random.randrange(4)
        if few() % 2:
            what = pick(("Rust", "Rust", "traps", ""))
            return Ask(Request(pick(PURPOSES), what, "brain", pick(SUBJECTS), few()))
        return pick((
            MakeGrinder(dodge=pick(list(DODGES))), MakeGrinder(dodge="Crowscare"), Fit("Claw", "traps"),
            EditSheet(spells=(Spell("Rust"),)), LevelUp(pick(list(SAVES))), PayOff(), OpeningRoll(),
            SetStatics((pick(SUBJECTS),)), Go(), Ready(), Bet(few()), Throw(), Done(),
            Spend(pick(("success", "keep")), True), Bind(few(), few()), MakeStand(),
            Act(pick(("attack", "counter", "share", "wait")), few(), few()), RollDamage(),
        ))  # fmt: skip

    def bots_move(self):
        waits = GAME.waiting_on(self.state)
        assert waits, "Play has stuck."
        seat = self.random.choice(waits).seat
        self.move(seat, GAME.bot(GAME.view(self.state, seat), self.chance))

    def step(self):
        luck, seat = self.random.random(), self.random.choice([GM, *self.seats()])
        if luck < 0.2:
            self.bots_move()
        elif luck < 0.3:
            if offered := GAME.offers(GAME.view(self.state, seat)):
                self.move(seat, self.random.choice(offered))
        elif luck < 0.33:
            self.correct()
        elif luck < 0.34:
            self.change_seats()
        else:
            with suppress(Refusal):
                self.move(
                    *((GM, self.skippers_move()) if luck < 0.5 else (seat, self.players_move()))
                )

    def bots_reach_a_tally(self):
        before = self.landed[CloseSession]
        for _ in range(2000):
            self.bots_move()
            if self.landed[CloseSession] > before:
                return True
        return False


def test_wild_play_only_ever_meets_refusals_and_bots_can_always_finish_it():
    landed = Counter()
    for seed in range(12):
        table = WildTable(seed)
        for _ in range(1000):
            table.step()
        landed += table.landed
        assert table.bots_reach_a_tally(), seed
    unlisted = {Call, Fit, Hurt, Settle, EndFight, CloseSession, MakeGrinder}
    assert {*PURPOSES, *unlisted} <= set(landed)
