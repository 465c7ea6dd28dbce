"""What the page and the story tell a player about what rides on a roll."""

import pytest

from tableside.games.bastard import events as e
from tableside.games.bastard.analysis.forecasts import forecast
from tableside.games.bastard.game import GAME
from tableside.games.bastard.rules.tasks import Bet
from tableside.games.bastard.ui.stakes import against, tallied
from tableside.kit import Face
from tableside.kit.chance import Chance, NeedFaces
from tableside.kit.story import Voice
from tests.games.bastard.playing import SEATS, Crew, alone, grinder, pair, thinker


def shown(crew, who):
    return GAME.panels(GAME.view(crew.state, SEATS[who]))


def test_a_player_who_is_short_is_told_what_failure_brings():
    crew = Crew().go().call(harm=8, vital=True).bet("ann", 3, "2 3 4")
    assert crew.prompt("ann").choices[-1].risks == "If it fails, d8 harm, and it may cost the heist"
    harmless = Crew().go().call().bet("ann", 3, "2 3 4")
    assert harmless.prompt("ann").choices[-1].risks == ""


def test_the_odds_of_a_vital_task_count_luck():
    minor, vital = (Crew().go().correct("luck 1", 3).call(vital=x) for x in (False, True))
    assert minor.prompt("ann").choices[0].chance < 0.3
    assert vital.prompt("ann").choices[0].chance == pytest.approx(1)


def test_the_roll_has_the_odds_that_the_last_share_promised():
    crew = Crew(ann=grinder(), bo=grinder(), cy=grinder()).go().call(vital=True).bet("ann", 1)
    share = crew.prompt("bo").choices[0]
    (roll,) = crew.bet("bo", share.move.dice).prompt("ann").choices
    assert (roll.chance, roll.takes) == (share.chance, share.takes)


def test_a_die_of_activate_says_what_it_costs():
    crew = Crew(ann=thinker()).go().allow("ann", "activate")
    assert crew.prompt("ann").choices[0].risks == "Each die costs 1 Affinity, win or lose"


def test_the_tally_has_the_screen_until_the_next_session():
    crew = Crew().go().correct("luck 1", 2).do("gm", "end_heist", won=True)
    assert shown(crew, "ann")["spotlight"] is None
    tallied = shown(crew.do("gm", "close_session"), "ann")["spotlight"]
    assert (tallied.crew[0][2:], tallied.tally.percent, tallied.tally.xp) == ((2, 0), 10, 550)
    assert shown(crew.do("gm", "open_session"), "ann")["spotlight"] is None


def test_the_skipper_sees_the_pool_and_subject_of_a_request():
    crew = Crew().go(ann="locks").ask("ann", "task", what="Kick", pool="brawn", subject="locks")
    about = shown(crew, "gm")["choice"].about
    assert about == "Brawn, with 3 dice left. Subject: locks, with 1 static."


def test_foes_of_one_name_are_numbered_wherever_they_are_named():
    crew = Crew().go().fight({}, {}, {"name": "Boss"})
    names = ["Thug #1", "Thug #2", "Boss"]
    assert [name for name, _ in shown(crew, "ann")["board"].foes] == names
    assert [name for _, name, _ in shown(crew, "ann")["choice"].foes] == names
    assert "Attack Thug #2" in " ".join(crew.attack("ann", 3, "5 2 2", foe=2).log)


def test_a_friend_is_offered_help_for_the_dying():
    crew = Crew(ann=grinder(), bo=thinker()).go().hurt("ann", "20 1")
    ((ask, name),) = shown(crew, "bo")["more"].helps
    assert (ask.request.purpose, ask.request.target, name) == ("help", 1, "Ann")
    assert shown(crew.ask("bo", "help", target=1), "bo")["more"].helps == ()


@pytest.mark.parametrize(
    ("faces", "why"),
    [("", "Ann's roll for “The door”"), ("6 2 2", "Ann's roll for “The door”: a bonus for each 6")],
)
def test_real_dice_say_whose_roll_it_is(faces, why):
    with pytest.raises(NeedFaces) as need:
        Crew().go().call().bet("ann", 3, faces)
    assert need.value.handfuls[0][2] == why


def test_bookkeeping_is_a_chip_and_a_turn_of_fate_is_a_moment():
    state = Crew().go().state
    (change,) = GAME.tell(state, e.Changed(1, luck=1, threat=1))
    assert change.chip == "+1 Luck, +1 Threat"
    (harm,) = GAME.tell(state, e.Changed(1, health=-2))
    assert harm.chip == f"{harm.text.partition(':')[0]} −2 Health"
    fates = (e.HeistEnded(True, 500), e.HeistEnded(False, 0), e.ConditionSet(1, "out"))
    moments = [line.moment for event in fates for line in GAME.tell(state, event)]
    assert moments == ["Pulled off", "Botched", "Out cold"]


def test_the_chance_of_a_bet_also_counts_luck_and_the_friends_who_may_join():
    def chance(crew):
        return forecast(GAME.view(crew.state, 1), Bet(1))

    # One die makes 2 with a 6 and a hit on its bonus die, or with any 6 and the Luck from it.
    assert chance(Crew().go().call(2)) == "Chance: 8%, or 17% with Luck."
    assert chance(Crew().go().correct("luck 1", 1).call(2)) == "Chance: 8%, or 50% with Luck."
    # Four dice fall short only with no hit, or with one that is not a 6: 1/16 + 4/24.
    assert chance(pair().call(2)) == "Chance: 8%, or 77% with friends and Luck."


def before_the_go(crew):
    return shown(crew, "gm")["choice"].moves[0][2]


def test_the_skipper_is_asked_before_leaving_anyone_behind():
    crew = Crew(ann=grinder(), bo=grinder()).do("gm", "brief", source="bundled")
    assert before_the_go(crew) == "Still planning: Ann and Bo. Go anyway?"
    crew.roll_in("ann").do("ann", "set_statics")
    assert before_the_go(crew) == "Still planning: Bo. Go anyway?"
    crew.roll_in("bo").do("bo", "set_statics")
    assert before_the_go(crew) == ""
    crew.apply(e.Changed(2, health=-7), e.ConditionSet(2, "out"))
    assert before_the_go(crew) == "Bo is still unconscious, and cannot take part. Go anyway?"


@pytest.mark.parametrize("has_gone", [False, True])
def test_the_skippers_hint_says_to_wait_for_a_crew_that_is_not_ready(has_gone):
    crew = Crew().do("gm", "brief", source="bundled")
    if has_gone:
        crew.do("gm", "go")
    _, reason = GAME.advise(GAME.view(crew.state, SEATS["gm"]), Chance(0))
    assert reason == "But first, wait for Ann to get ready."


def test_a_task_that_a_trait_makes_certain_says_that_no_roll_was_needed():
    crew = Crew(ann=grinder(breed="Goblin")).go().call(1, tags=["small"]).bet("ann", 0)
    assert crew.log[-1].endswith(": success, with no roll needed.")


def test_a_save_names_what_this_grinder_needs():
    (choice,) = alone("Fortunate").save().prompt("ann").choices
    assert choice.takes == "Reflex, against 19"


def test_nobody_is_asked_to_plan_while_the_session_is_closed():
    crew = Crew().do("gm", "brief", source="bundled").do("gm", "close_session")
    assert (crew.waiting(), crew.prompt("ann").question) == ({"gm": "open a session"}, "")
    assert crew.bots("gm").waiting() == {"gm": "open a session"}


def test_a_task_is_not_said_to_fail_while_a_friend_has_still_to_roll():
    crew = pair().call().bet("ann", 3).bet("bo", 3, "2 3 4")
    assert crew.prompt("bo").choices[-1].text == "Leave it to the others"


def test_the_stakes_say_what_the_odds_leave_out():
    assert against(pair().save().board).odds == "All must pass. Odds are your own"
    assert against(Crew().go().save().board) is None
    assert against(pair().call(vital=True).bet("ann", 1).board).odds == "Odds count Luck"


def test_a_fight_with_no_words_is_still_told_and_one_fallen_foe_is_not_all_of_them():
    def told(state, event):
        return [line.text for line in GAME.storyteller.recount(state, state, event, Voice())]

    crew = alone()
    before, fighting = crew.state, crew.fight({}, {}, {}).state
    began = e.FightBegan(fighting.board.fight)
    assert told(before, began) == ["It comes to a fight with the thug and 2 others."]
    assert "one thug" in told(fighting, e.FoeHurt(1, 1, 8, (Face(8, 8),)))[0]


def test_the_tally_has_a_row_for_the_luck_of_those_who_are_gone():
    crew = alone().correct("luck 1", 2).hurt("ann", "17 1")
    crew.do("ann", "throw", "1").do("ann", "done").do(
        "ann", "bring_grinder", grinder=grinder(name="Nib")
    )
    card = tallied(crew.do("gm", "close_session").board)
    assert (card.tally.balance, card.others) == (2, 2)


def test_the_story_says_who_helped_the_dying():
    state = pair().hurt("ann", "17 1").allow("bo", "help", target=1).bet("bo", 0).state
    (line,) = GAME.storyteller.recount(state, state, e.RollSettled(True, needed=1), Voice())
    assert line.text == "Bo sees to Ann."
