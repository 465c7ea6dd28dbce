from tableside.games.bastard.game import GAME
from tableside.games.bastard.ui.sheets import builder
from tests.games.bastard.playing import Crew, grinder
from tests.games.bastard.story.test_deeds import DOOR, at


def test_what_a_deed_needs_counts_the_trait_of_a_companion_who_will_share():
    crew = Crew(ann=grinder(), bo=grinder(breed="Dwarf"))
    at(DOOR | {"difficulty": 3, "tags": ["stone"]}, crew=crew)
    assert crew.prompt("ann").choices[0].takes == "Brawn, needs 3"
    assert crew.bots("bo").prompt("ann").choices[0].takes == "Brawn, needs 2"


def test_the_builder_suggests_no_handle_that_the_crew_has():
    def suggested(other):
        crew = Crew(ann=grinder(), bo=grinder(name=other))
        return builder(GAME.view(crew.state, 1), 0).rolled.name

    first = suggested("Bo")
    assert not set(first.split()) & set(suggested(first).split())
