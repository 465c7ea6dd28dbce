"""What Deeds adds to the editor. A scene with no problems is given the game's own."""

from tableside.games.deeds.story.adventure import Deed, Problem, Scene
from tableside.kit.editing import Editing, Field, Form


class DeedsEditing(Editing):
    forms = {
        Scene: Form(
            {
                "problems": Field(
                    "Problems", "One for each of five rounds. With none, the GM or the bot makes them up."
                ),
                "goal": Field("The goal as it is dealt", "Left blank, it is the goal above."),
                "mood": Field("Main mood"),
                "extras": Field("The deck's two other moods", blank="As suggested"),
                "target": Field("Progress needed", "Left blank, it suits the size of the party."),
            },
            front="title lead won lost problems",
        ),
        Problem: Form({"mood": Field("It waits for this mood's card", blank="No, it keeps its place")}),
        Deed: Form(
            {
                "suits": Field("Traits that suit it", "With none ticked, any trait does."),
                "by": Field("Or all the traits of", blank="No group"),
            },
        ),
    }  # fmt: skip
