import re
from contextlib import suppress

from tableside.games.capes.game import GAME
from tableside.kit import Chance, Refusal
from tableside.kit.panels import open_sheet
from tableside.kit.runner import play
from tableside.web.rendering import draw
from tests.games.capes.playing import SEATS, Comic, acting, both_presets


def panels(comic, who):
    return GAME.panels(GAME.view(comic.state, SEATS[who]))


def sheet(comic, who, address):
    return draw(GAME, open_sheet(GAME.sheets, GAME.view(comic.state, SEATS[who]), address))


def test_a_roll_redraws_only_its_card_and_the_trait_that_it_used():
    comic = acting("1 v 1", "2 v 2")
    before = panels(comic, "bo")
    after = panels(comic.throw("ann", "blue", "Shy", 4), "bo")
    assert {name for name in after if after[name] != before[name]} == {"card-1", "traits-1"}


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
        assert "<button" in draw(GAME, shown["prompt"])
        page = "".join(draw(GAME, panel) for panel in shown.values() if panel)
        assert set(re.findall(r'id="([^"]*)" class="placed"', page)) <= set(shown)
        card = state.conflicts_made
        arguments = {"die": f"/{card}/red/0", "conflict": f"/{card}", "exemplar": "/1"}
        for name in GAME.sheets:
            with suppress(Refusal):
                if panel := open_sheet(GAME.sheets, view, name + arguments.get(name, "")):
                    assert "<h2>" in draw(GAME, panel)
                    opened.add(name)
        state, _ = play(GAME, state, seat, chance.pick(GAME.offers(view)), chance)
    assert opened == set(GAME.sheets)
