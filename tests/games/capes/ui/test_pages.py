import re
from contextlib import suppress
from html import unescape

from tableside.games.capes.game import GAME
from tableside.games.capes.rules.resolving import Resolve
from tableside.kit import Chance, Refusal
from tableside.kit.panels import open_sheet
from tableside.kit.runner import play
from tableside.web.core.rendering import draw
from tests.games.capes.playing import SEATS, Comic, acting, both_presets, character, opening


def panels(comic, who):
    return GAME.panels(GAME.view(comic.state, SEATS[who]))


def sheet(comic, who, address):
    return draw(GAME, open_sheet(GAME.sheets, GAME.view(comic.state, SEATS[who]), address))


def test_a_roll_redraws_only_the_stakes_its_card_and_its_character():
    comic = acting("1 v 1", "2 v 2")
    before = panels(comic, "bo")
    after = panels(comic.throw("ann", "blue", "Shy", 4), "bo")
    assert {name for name in after if after[name] != before[name]} == {
        "card-1",
        "cast-1",
        "stakes",
    }


def test_a_dies_sheet_has_the_traits_that_reach_it_and_they_work_only_on_your_action():
    comic = acting("5 v 1")
    ann, bo = (sheet(comic, who, "die/1/blue/0") for who in ("ann", "bo"))
    assert 'value="Nova">' in ann and "Blast" not in ann
    assert 'value="Nova" disabled>' in bo


@both_presets
def test_every_panel_and_sheet_draws_and_whoever_is_waited_on_has_a_prompt(preset):
    comic = Comic(3, preset=preset).give("ann", 3, [2]).give("bo", 3, [4])
    state, chance, opened = comic.state, Chance(1), set()
    for _ in range(150):
        seat = GAME.waiting_on(state)[0].seat
        view = GAME.view(state, seat)
        shown = GAME.panels(view)
        assert "<button" in draw(GAME, shown["controls"])
        page = "".join(draw(GAME, panel) for panel in shown.values() if panel)
        assert set(re.findall(r'id="([^"]*)" class="placed"', page)) <= set(shown)
        card = state.conflicts_made
        arguments = {"die": f"/{card}/red/0", "conflict": f"/{card}", "exemplar": "/1"}
        arguments |= {"edit": "/4", "rolled": "/1", "ties": "/1"}
        for name in GAME.sheets:
            with suppress(Refusal):
                if panel := open_sheet(GAME.sheets, view, name + arguments.get(name, "")):
                    assert "<h2>" in draw(GAME, panel)
                    opened.add(name)
        state, _ = play(GAME, state, seat, chance.pick(GAME.offers(view)), chance)
    assert opened == set(GAME.sheets)


def drawn(comic, who, name):
    return " ".join(draw(GAME, panels(comic, who)[name]).split())


def test_the_ringed_die_leads_to_reacting():
    comic = acting("1 v 1").roll("ann", "blue", "Shy", 4)
    bo = sheet(comic, "bo", "die/1/blue/0")
    assert 'value="react"' in bo and 'value="Nova">' in bo
    assert "<form" not in sheet(comic, "ann", "die/1/blue/0")


def test_the_preview_of_inspirations_follows_the_pairing():
    comic = acting("6 2 v 4 1", claims=("blue", "red")).end_page()
    view = GAME.view(comic.state, 1)
    assert GAME.forecast(view, Resolve(1, (1, 2))) == "Inspirations: rank 2 and rank 1 for Ann."
    assert GAME.forecast(view, Resolve(1, (2, 1))) == "Inspirations: rank 5 for Ann; rank 2 for Bo."
    assert "at most once" in GAME.forecast(view, Resolve(1, (1, 1)))
    assert "data-forecast" in drawn(comic, "ann", "controls")


def test_where_debt_goes_is_shown_only_by_the_field_that_chooses_it():
    page = sheet(acting("1 v 1"), "ann", "die/1/blue/0")
    assert re.findall(r"Debt goes on\s*(<\w+)", page) == ["<select"]


def test_handing_out_accounts_for_the_introducers_token():
    comic = acting("6 v 1", by="bo", players=3, claims=("blue", "red"), ann={"Love": 4})
    comic.stake("ann", "blue", 4).to_turn("cy").roll("cy", "red", "Shy", 2).no_reactions()
    prompt = GAME.prompt(GAME.view(comic.end_page().do("ann", "resolve", conflict=1).state, 1))
    assert "Bane introduced the conflict, and has had the first" in prompt.question
    assert {choice.text for choice in prompt.choices} == {"Bane", "Comet", "Share them out"}
    assert prompt.choices[0].takes == "Gets 3 Story Tokens"


def test_the_claim_sheet_promises_no_win_that_the_code_forbids():
    comic = opening("3 v 1").vote("code", "ann", "bo", conflict=1, side="blue")
    page = sheet(comic, "ann", "claim")
    assert "can only gloat" in page and "forbids it" in page and "it happens" not in page


def test_a_stake_closes_its_sheet_and_breaking_away_asks_first():
    page = sheet(acting("6 v 1", ann={"Love": 3}).stake("ann", "blue"), "ann", "stake")
    assert "stay" not in page
    assert re.findall(r'data-sure="[^"]*">(\w+ \w+)', page) == ["Break away"]


def test_retiring_or_replacing_an_exemplar_says_what_will_go():
    comic = Comic().give("bo", Fear=2)
    comic.do("ann", "name_exemplar", character=1, drive="Love", exemplar="Bane", conflict="Home")
    (question,) = re.findall(r'data-sure="([^"]*)"', drawn(comic, "ann", "cast-2"))
    assert "2 Debt" in question and "Exemplar of Arc's Love" in unescape(question)
    assert "Replace Bane, and “Home”" in unescape(sheet(comic, "ann", "exemplar/1"))


def test_a_watcher_is_offered_nothing_to_do():
    comic = acting("1 v 1").do("ann", "amend_code", never="A hero dies").vote("end", "ann")
    view = GAME.view(comic.state, None)
    page = "".join(draw(GAME, panel) for panel in GAME.panels(view).values() if panel)
    for address in set(re.findall(r'data-sheet="(?!term-)([^"]*)"', page)):
        page += draw(GAME, open_sheet(GAME.sheets, view, address))
    assert "A hero dies" in page and "_move" not in page and "Roll this" not in page


def test_a_side_shows_its_allies_and_marks_the_die_in_question():
    comic = acting("1 v 1").roll("ann", "blue", "Shy", 4)
    _, blue, red = drawn(comic, "bo", "card-1").split('class="card-side')
    assert GAME.look_of(comic.state.cast[1]) in blue and "data-in-question" in blue
    assert "portrait" not in red and "data-in-question" not in red


def test_a_purse_counts_inspirations_apart_from_their_ranks():
    comic = acting("1 v 1", ann={"tokens": 2, "inspirations": [3]})
    words = re.sub("<.*?>", "", drawn(comic, "ann", "held"))
    assert "2 tokens" in words and "pips-3" in drawn(comic, "ann", "held")


def test_a_half_made_character_outlasts_what_others_add_to_the_cast():
    comic = Comic()

    def builder():
        return GAME.sheets["builder"](GAME.view(comic.state, SEATS["bo"]))

    def key():
        return re.findall(r'data-key="(.*?)"', sheet(comic, "bo", "builder"))[0]

    first, name = key(), builder().old.name
    comic.do("ann", "create", character=character(f"{name.split()[0]} Other", mundane=True))
    assert (key(), builder().old.name) == (first, name)
    comic.do("ann", "create", character=character(name, mundane=True))
    assert key() == first and builder().old.name != name


def test_the_flag_is_on_the_claimant_even_when_someone_else_rolled_for_the_side():
    comic = (
        acting("1 v 1", claims=(None, "blue")).throw("ann", "blue", "Shy", 4).do("ann", "accept")
    )
    blue, state = panels(comic, "ann")["stakes"].teams[0], comic.state
    ann, bo = (state.scene.roles_of(SEATS[who])[0].character for who in ("ann", "bo"))
    assert blue.is_claimed and blue.looks == [GAME.look_of(state.cast[each]) for each in (ann, bo)]
