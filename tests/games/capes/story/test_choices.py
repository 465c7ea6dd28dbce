"""Deeds, outcomes and facts, in a small adventure."""

import re
from pathlib import Path

import msgspec
import pytest

from tableside.games.adventures import read_adventure
from tableside.games.capes.events import InspirationMoved
from tableside.games.capes.game import GAME
from tableside.games.capes.rules.all_in import AllIn
from tableside.kit import Chance, Narrated, Player, Seated, replace
from tableside.kit.chance import RealDice
from tableside.kit.options import read_options
from tableside.kit.refusal import Faults
from tableside.kit.runner import play
from tableside.kit.story.plotting import begin
from tests.games.capes.playing import SEATS, Comic, character
from tests.support.refusals import refused

FILE = Path(__file__).with_name("small-hours.toml").read_text("utf-8")
OWL, WREN, TOCK, TICK = 1, 2, 3, 4


class Tale(Comic):
    def __init__(self, *parts, players=2, bots=()):
        self.state, self.log, self.told = GAME.start(read_options(GAME, {})), [], []
        self.apply(Seated(tuple(Player(SEATS[n], n, n in bots) for n in list(SEATS)[:players])))
        self.apply(begin("", read_adventure(GAME, FILE.encode()))).do("ann", "follow", lead=0)
        for number in parts:
            self.do(self.up, "bring", character=number)

    def do(self, who, type, rolls=None, chance=None, **fields):
        return self.make(who, msgspec.convert({"type": type, **fields}, GAME.move_type), rolls)

    def make(self, who, move, rolls=None):
        chance = RealDice([rolls], Chance(0)) if rolls else Chance(0)
        self.state, events = play(GAME, self.state, SEATS[who], move, chance)
        self.told += [event.text for event in events if isinstance(event, Narrated)]
        return self

    def view(self, who="ann"):
        return GAME.view(self.state, SEATS[who])

    def choices(self, who="ann"):
        return {choice.text: choice for choice in GAME.prompt(self.view(who)).choices}

    def choose(self, text, rolls=None):
        return self.make("ann", self.choices()[text].move, rolls)

    def showing(self, blue, red):
        number = self.scene.conflicts[0].id
        self.state = self.state.with_side(number, "blue", dice=(blue,))
        self.state = self.state.with_side(number, "red", dice=(red,))
        return self

    def claimed(self, blue=1, red=1, side="blue"):
        return self.showing(blue, red).claim("ann", side, self.scene.conflicts[0].id).to_actions()

    def won(self):
        return self.claimed(5, 1).end_page()

    def bot_picks(self):
        while self.scene.phase == "casting":
            self.make(self.up, GAME.bot(self.view(self.up), Chance(0)))
        return self

    def playing(self, who):
        return [self.state.cast[role.character].name for role in self.scene.roles_of(SEATS[who])]


def test_an_action_is_asked_in_the_storys_words_with_exact_chances():
    tale = Tale(OWL, TOCK).give("ann", Duty=1)
    assert list(tale.choices()) == ["Get up the stair"]
    question = GAME.prompt(tale.claimed(2, 3).view()).question
    assert question == "The stair is ticking. You are losing, 2 to 3. What does Owl do?"
    up, down, stake = tale.choices().values()
    assert (up.text, up.chance) == ("Fly at it", 3 / 6)
    assert up.takes == "Roll your 2 to take the lead. “Glides”, +1 Debt"
    assert (down.text, down.chance) == ("Shout them down", 1 / 6)
    assert (stake.text, stake.chance) == ("Go for broke", 4 / 6)


def test_a_deed_is_told_once_and_can_open_another():
    tale = Tale(OWL, TOCK).claimed()
    flying = tale.choices()["Fly at it"].move
    tale.make("ann", flying, 1).do("ann", "reject").end_page().claimed()
    assert tale.told == ["Owl flies at it."]
    assert "Fly at it" not in tale.choices()
    assert "Use the key" in tale.choices()
    with refused("That deed is not open"):
        tale.make("ann", flying)


def test_a_deed_is_refused_with_another_trait_or_die_and_dropped_for_own_words():
    tale = Tale(OWL, TOCK).claimed(2, 3)
    move = tale.choices()["Fly at it"].move
    assert "takes “Glides”" in replace(move, trait="Dry").why_not(tale.view())
    assert "not open" in replace(move, deed=2).why_not(tale.view())
    assert not tale.make("ann", move.in_own_words()).told


def test_one_move_stakes_splits_and_rolls():
    tale = Tale(OWL, TOCK).give("ann", Duty=1).claimed(5, 6)
    assert isinstance(tale.choices()["Go for broke"].move, AllIn)
    tale.choose("Go for broke", 6).do("ann", "accept")
    assert (tale.dice(), tale.scene.card(1).side("blue").staked) == ("3 6 v 6", 1)


def test_the_terminal_lists_each_deed_with_a_line_that_makes_it():
    tale = Tale(OWL, TOCK).give("ann", Duty=1).claimed(2, 3)
    lines = dict(line.strip().partition(": ")[::2] for line in GAME.describe(tale.view()))
    for text, choice in tale.choices().items():
        typed = GAME.notation.read(tale.view(), lines[text])
        assert replace(typed, character=OWL, face=choice.move.face) == choice.move


def test_a_view_has_no_outcome_and_no_fact():
    sent = msgspec.json.encode(Tale(OWL, TOCK).won().view()).decode()
    assert "Throw the lamp" in sent
    assert not re.search("down the well|at the top|gone:|flew|tries the key", sent)


def test_the_winner_picks_an_outcome_and_its_facts_hold_at_once():
    tale = Tale(WREN, TOCK).won().choose("Throw the lamp")
    assert tale.told == ["The lamp goes down the well. Owl is at the top."]
    assert [card.text for card in tale.scene.conflicts] == ["Owl gets the jar"]
    with refused("the story has taken away"):
        tale.claimed().throw("ann", "blue", "Swings the lamp", 3, on=2)


def test_own_words_get_the_shared_outcome_alone():
    tale = Tale(OWL, TOCK).won()
    tale.make("ann", tale.choices()["Throw the lamp"].move.in_own_words())
    assert (tale.told, tale.state.plot.things) == (["Owl is at the top."], ("the lamp",))


def test_a_conflict_that_stands_still_stays_until_the_table_votes_to_drop_it():
    tale = Tale(OWL, TOCK).give("ann", Duty=1).showing(6, 6).to_actions()
    assert list(tale.choices()) == ["Go for broke"]
    for _ in range(3):
        tale.end_page().to_actions()
    assert list(tale.choices()) == ["Go for broke", "Let it drop"]
    assert tale.choose("Let it drop").scene.conflict(1)
    tale.make("bo", tale.choices("bo")["Agree"].move)
    assert (tale.told[0], tale.scene.conflict(1)) == ("It takes until dawn.", None)


def test_a_vote_that_is_refused_is_not_suggested_again_on_that_page():
    tale = Tale(OWL, TOCK).give("ann", Duty=1).showing(6, 6).to_actions().end_page().to_actions()
    tale.choose("Let it drop").make("bo", tale.choices("bo")["Refuse"].move)
    assert list(tale.choices()) == ["Go for broke"]


def test_a_bot_splits_to_part_two_sixes():
    tale = Tale(OWL, bots=["bo"]).bot_picks().showing(6, 6).to_actions()
    cast = tale.state.cast
    tale.state = replace(tale.state, cast=cast | {TOCK: cast[TOCK].owing("Fear", 1)})
    tale.do("ann", "pass")
    for _ in range(2):
        tale.make("bo", GAME.bot(tale.view("bo"), Chance(0)))
    assert tale.dice() == "6 v 3 3"


def test_a_conflict_comes_out_only_if_its_conditions_hold():
    tale = Tale(OWL, TOCK).vote("drop", "ann", "bo", conflict=1).end_page()
    assert [card.text for card in tale.scene.conflicts] == ["Wren apologises"]


def test_someone_who_turns_is_on_the_other_side_of_the_next_card():
    tale = Tale(OWL, TICK).won().choose("Talk Tick round")
    assert tale.scene.card(2).side_of(TICK) == "blue"


def test_the_bot_of_someone_who_has_gone_takes_another_part():
    tale = Tale(OWL, bots=["bo"]).bot_picks()
    assert tale.playing("bo") == ["Tock"]
    tale.won().choose("Send Tock packing").bot_picks()
    assert (tale.playing("bo"), tale.scene.card(2).side_of(TOCK)) == (["Tick"], None)
    tale.won().choose("See it through").do("ann", "follow", lead=1)
    with refused("Tock is out of the story"):
        tale.do("ann", "bring", character=TOCK)


def test_with_no_part_left_a_bot_sits_out():
    tale = Tale(OWL, players=4, bots=["bo", "cy", "di"]).bot_picks()
    tale.won().choose("Send Tock packing")
    assert (tale.playing("bo"), tale.scene.phase) == ([], "claims")


def test_a_lone_bot_opposes_whichever_team_its_person_is_on():
    assert Tale(TOCK, bots=["bo"]).bot_picks().playing("bo") == ["Owl"]
    assert Tale(WREN, bots=["bo"]).bot_picks().playing("bo") == ["Tock"]


def test_bots_have_one_line_between_them_and_leave_a_persons_side_unclaimed():
    tale = Tale(OWL, players=4, bots=["bo", "cy", "di"]).bot_picks().do("ann", "pass")
    while tale.scene.page == 1 and tale.scene.phase != "resolution":
        assert not tale.scene.card(1).side("blue").claimant
        if tale.up == "ann":
            tale.do("ann", "decline" if tale.scene.reactions else "pass")
        else:
            tale.make(tale.up, GAME.bot(tale.view(tale.up), Chance(0)))
    assert tale.told == ["Tock winds the spring."]


def test_a_players_own_character_takes_the_lead_part():
    tale = Tale(bots=["bo"]).do("ann", "create", character=character("Gale"), bring=True)
    assert tale.bot_picks().scene.card(1).text == "Gale gets up the stair"
    assert "Fly at it" in tale.claimed().choices()
    tale.showing(5, 1).end_page().choose("Throw the lamp")
    assert tale.told[-1].endswith("Gale is at the top.")


def test_a_players_own_character_beside_the_lead_is_on_the_players_team():
    tale = Tale(OWL, players=3).do("bo", "create", character=character("Gale"), bring=True)
    assert tale.do("cy", "bring", character=TOCK).scene.card(1).side_of(5) == "blue"


def test_a_renamed_character_is_cast_once_under_the_new_name():
    tale = Tale(OWL, TOCK).vote("end", "ann", "bo")
    renamed = msgspec.to_builtins(replace(tale.state.cast[WREN], name="Jenny"))
    tale.do("ann", "edit", number=WREN, character=renamed).do("ann", "follow", lead=1)
    tale.do("bo", "bring", character=TOCK).do("ann", "bring", character=OWL)
    assert (len(tale.state.cast), tale.scene.conflicts[0].text) == (4, "Jenny stops the sun")


def test_ending_a_scene_decides_only_what_is_on_the_table():
    tale = Tale(OWL, TOCK).vote("end", "ann", "bo")
    assert tale.told == ["It takes until dawn."]
    assert set(tale.state.plot.facts) == {"has:lamp", "late", "played:stair"}


def test_a_side_that_is_let_win_again_is_told_as_winning():
    tale = Tale(OWL, TOCK).vote("end", "ann", "bo").do("ann", "follow", lead=1)
    tale.do("bo", "bring", character=TOCK).do("ann", "bring", character=OWL)
    tale.vote("code", "ann", "bo", conflict=2, side="blue").do("bo", "pass").won().choose(
        "See it through"
    )
    assert tale.told[-1] == "“Wren stops the sun”: it happens."
    assert "won:roof" in tale.state.plot.facts


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('trait = "Glides"', 'trait = "Glide"', "deeds[1].trait: “Glide” is unknown"),
        ('sets = ["flew"]', 'sets = ["flew", "gone:lamp"]', "only an outcome can"),
        ('move = "down"', 'good = "It works."', "a deed settles nothing"),
        ("The jar is kept.", "Tock keeps the jar.", "“Tock” can be gone by then"),
        ('by = "owl"\nlater', 'by = "tock"\nlater', "“Tock” can be gone by then"),
        ('by = "wren"\nblue', 'by = "wren"\nwhen = ["late"]\nblue', "no conflict whose"),
    ],
)
def test_the_checker_finds_what_could_be_untrue(old, new, cause):
    with pytest.raises(Faults, match=re.escape(cause)):
        read_adventure(GAME, FILE.replace(old, new).encode())


def test_the_checker_warns_of_two_open_conflicts_that_could_contradict_each_other():
    assert not read_adventure(GAME, FILE.encode()).warnings()
    together = FILE.replace('later = true\nwhen = ["late"]\n', "")
    warning = read_adventure(GAME, together.encode()).warnings()[-1]
    assert "“turned:tick” while “Wren apologises” is open" in warning.cause


def test_an_adventure_is_about_its_lead_until_a_players_own_character_takes_the_part():
    tale = Tale(bots=["bo"])
    assert tale.state.plot.slots["lead"] == "Owl"
    gale = character("Gale") | {"ties": {"dear": "Kit", "pronouns": "she"}}
    slots = tale.do("ann", "create", character=gale, bring=True).state.plot.slots
    assert (slots["lead"], slots["dear"], slots["their"]) == ("Gale", "Kit", "her")


def test_a_deed_that_spends_an_inspiration_shows_a_die_as_any_attempt_does():
    (line,) = GAME.tell(Tale(OWL, TOCK).state, InspirationMoved(1, 4, 0))
    assert [face.shows for face in line.dice] == [4]


@pytest.mark.parametrize(("face", "first"), [(2, "Try once more"), (6, "Let the page end")])
def test_an_action_is_not_the_first_thing_to_buy_when_no_trait_reaches_a_die(face, first):
    tale = Tale(OWL, TOCK).claimed(face, face)
    tale.state = tale.state.with_purse(SEATS["ann"], tokens=1)
    while not tale.scene.turn.offer:
        tale.do(tale.up, "pass")
    choices = tale.choices()
    assert next(iter(choices)) == first
    assert ("No unused trait" in choices["Try once more"].takes) == (face == 6)


def test_raising_the_other_sides_die_says_that_you_go_over():
    tale = Tale(OWL, TOCK).claimed(5, 2)
    roll = next(x.move for x in tale.choices().values() if getattr(x.move, "trait", None))
    tale.make("ann", replace(roll, spot=replace(roll.spot, side="red"), face=2, deed=None), rolls=4)
    accept = tale.choices()["Accept the 4"]
    assert accept.takes == "Blue is winning, 5 to 4"
    assert accept.risks == "Owl sides with Red, though your claim stays on Blue"
    assert tale.choose("Accept the 4").scene.card(1).side_of(OWL) == "red"


def test_with_no_claim_raising_the_other_sides_die_takes_you_over():
    tale = Tale(OWL, TOCK).showing(5, 2).to_actions()
    roll = next(x.move for x in tale.choices().values() if getattr(x.move, "trait", None))
    tale.make("ann", replace(roll, spot=replace(roll.spot, side="red"), face=2, deed=None), rolls=4)
    assert tale.choices()["Accept the 4"].risks == "You go over to Red"
