"""Between heists: the Fence, the Haven and the Brain."""

import pytest

from tableside.games.bastard import events as e
from tableside.games.bastard.game import GAME
from tableside.games.bastard.rules.fence import Buy, ware_named
from tableside.games.bastard.rules.heists import Ready
from tableside.games.bastard.story.contacts import IMPROVEMENTS, RISKS
from tableside.kit import Chance, Player, Refusal, Seated
from tests.games.bastard.playing import Crew, grinder


def flush(parts=30, **sheets):
    crew = Crew(**sheets)
    crew.apply(e.PartsMoved(parts))
    return crew


def price(crew, name):
    return ware_named(crew.state, name).price


def refuses(crew, words, who, type, **fields):
    with pytest.raises(Refusal, match=words):
        crew.do(who, type, **fields)


def with_bots(crew, *seats):
    crew.apply(Seated(tuple(Player(p.seat, p.name, p.seat in seats) for p in crew.board.players)))
    return crew


def test_a_purchase_is_paid_from_the_stash_and_a_second_tap_is_refused():
    crew = flush().do("ann", "buy", ware="bent bettys")
    assert [item.name for item in crew["ann"].grinder.items] == ["Bent Bettys"]
    assert crew.board.parts == 30 - price(crew, "Bent Bettys")
    assert "Ma Gudgeon sells Ann the Bent Bettys" in crew.log[-1]
    refuses(crew, "has that already", "ann", "buy", ware="Bent Bettys")


def test_each_refusal_names_its_cause():
    crew = flush(1, ann=grinder(breed="Fairy", dodge="Grunt"), bo=grinder())
    refuses(crew, "the stash has 1", "ann", "buy", ware="Pepperbox")
    refuses(crew, "no “Peperbox”.*Pepperbox", "ann", "buy", ware="Peperbox")
    refuses(crew, "too Small", "ann", "buy", ware="Slag Hammer")
    refuses(crew, "Only a Crowscare", "ann", "buy", ware="Big Nan")
    refuses(crew, "0 free slots", "ann", "buy", ware="Piston Arm")
    refuses(crew, "their own dealing", "ann", "buy", ware="Forged Writ", seat=2)
    refuses(crew, "Only the Skipper", "ann", "buy", ware="Pepperbox", price=0)
    refuses(crew, "nothing for “Cosh”", "ann", "sell", ware="Cosh")
    refuses(crew.plan(), "until this heist is over", "ann", "buy", ware="Forged Writ")


def test_the_skipper_can_name_any_price():
    crew = flush(1).do("gm", "buy", ware="Pepperbox", seat=1, price=0)
    assert (crew["ann"].grinder.weapon.name, crew.board.parts) == ("Pepperbox", 1)


def test_the_fence_buys_at_half_and_takes_the_old_weapon_in_trade():
    crew = flush().do("ann", "buy", ware="Pepperbox").do("ann", "buy", ware="Rivet Gun")
    crew.do("ann", "sell", ware="Rivet Gun")
    lost = sum(price(crew, name) - price(crew, name) // 2 for name in ("Pepperbox", "Rivet Gun"))
    assert (crew["ann"].grinder.weapon.name, crew.board.parts) == ("Cosh", 30 - lost)


def test_a_sheet_cannot_raise_what_the_fence_pays_and_wear_lowers_it():
    worn = {"name": "Bottled Thunder", "uses": 1, "price": 900}
    crew = flush(1, ann=grinder(machines=[worn])).do("ann", "sell", ware="Bottled Thunder")
    assert crew.board.parts == 1 + price(crew, "Bottled Thunder") // 3 // 2


def test_spells_gods_and_machines_go_on_the_sheet():
    crew = flush()
    for name in ("Darn", "Big Nan", "Patient Key"):
        crew.do("ann", "buy", ware=name)
    ann = crew["ann"].grinder
    assert (ann.spells[0].name, ann.god, ann.machines[0].name) == ("Darn", "Big Nan", "Patient Key")
    assert ann.wonders == ware_named(crew.state, "Big Nan").wonders


def test_a_fitting_brings_taint_and_a_clean_table_spares_one():
    crew = flush(ann=grinder(), bo=grinder()).do("ann", "buy", "3 3", ware="Piston Arm")
    crew.do("bo", "improve", room="surgery").do("bo", "buy", "3 3", ware="Piston Arm")
    assert [(m.grinder.taint, m.grinder.taint_shows) for m in crew.board.members] == [
        (3, True),
        (2, False),
    ]
    refuses(crew, "has a clean table", "bo", "improve", room="surgery")


def test_the_haven_sees_the_crew_off_and_welcomes_it_home():
    rooms = ("lookout", "still", "workbench")
    crew = flush(sum(IMPROVEMENTS[room].price for room in rooms))
    for room in rooms:
        crew.do("ann", "improve", room=room)
    crew.plan().apply(e.Changed(1, threat=3))
    crew.do("gm", "go")
    assert (crew.board.threat, crew["ann"].luck, crew.board.parts) == (1, 1, 0)
    assert crew.do("gm", "end_heist", won=True).board.parts == 2


def test_a_random_heist_that_nobody_picked_pays_as_a_steady_one():
    assert Crew().do("gm", "brief", source="generated").board.job.pays == RISKS["steady"].pays
    assert Crew().do("gm", "brief", source="bundled").board.job.pays == 0


def test_the_fence_and_then_the_haven_are_questions_that_can_be_declined():
    crew = with_bots(flush(12), 0)
    assert crew.prompt("ann").question.endswith("The stash has 12 parts. What do you buy?")
    crew.pick("ann", crew.prompt("ann").choices[2].text)
    assert crew.board.parts < 12
    assert crew.prompt("ann").choices[-1].takes.startswith("It offers a")
    crew.pick("ann", "Move on to the Haven")
    assert crew.prompt("ann").question.endswith("What do you build?")
    assert crew.pick("ann", "Move on").prompt("ann").question.endswith("Which job do you take?")
    refuses(crew, "left already", "ann", "leave", errand="haven")


def test_bots_leave_the_stash_to_people_who_can_buy_for_them():
    crew = with_bots(flush(ann=grinder(), bo=grinder()), 0, 2)
    assert type(crew.advice("ann")) is type(crew.advice("bo")) is Ready
    assert crew.do("ann", "buy", ware="Pepperbox", seat=2)["bo"].grinder.weapon.name == "Pepperbox"


def test_a_table_of_bots_equips_everyone_and_then_gets_ready():
    crew = with_bots(flush(ann=grinder(), bo=grinder()), 0, 1, 2)
    bought = []
    while isinstance(move := crew.advice("ann"), Buy):
        crew.apply(*move.decide(crew.state, 1, Chance(0)))
        bought.append(move.seat)
    assert (set(bought), type(move)) == ({1, 2}, Ready)
    assert crew.board.parts < 3


@pytest.mark.parametrize(("affinity", "asks"), [(1, True), (9, False)])
def test_the_fence_asks_before_teaching_a_spell_that_cannot_be_cast(affinity, asks):
    crew = flush(ann=grinder(affinity=affinity))
    stalls = GAME.sheets["fence"](GAME.view(crew.state, 1), 1).stalls
    spell = next(row for stall in stalls for row in stall.rows if row.name == "Old School Tie")
    assert ("Ann cannot cast it yet" in spell.sure) == asks
