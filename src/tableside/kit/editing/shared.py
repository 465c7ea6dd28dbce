"""The forms for the parts that every game's adventures have."""

from tableside.kit.editing.forms import Field, Form, Mark
from tableside.kit.story.adventures import Adventure, Ending, Place, Role, Scene, Thing
from tableside.kit.story.campaigns import Memory, Ties
from tableside.kit.story.problems import Deed, Outcome, Problem
from tableside.kit.story.voice import Storyline

HIDDEN = Field("")
ANYWHERE = {
    "key": HIDDEN,
    "when": Field("Only if"),
    "sets": Field("What it changes"),
    "echoes": Field(
        "Extra sentences", "Each is told only if its conditions hold.", noun="sentence"
    ),
    "recalls": Field(
        "Only remembered here", "These may be named here after they have gone.", ("cast", "things")
    ),
    "called": Field("Also called", "Other names that your text uses, one on each line."),
    "notes": Field("Notes for the GM"),
}
"""For a field of one of these names, in any record."""

SHARED: dict[type, Form] = {
    Adventure: Form(
        {
            "name": Field("Name of the adventure", blank="Its first scene's title"),
            "scenes": Field("Scenes"),
            "endings": Field("Endings"),
            "pitch": Field("Pitch", "One line for its cover."),
            "opening": Field("Opening", "It is read out before the first scene."),
            "cast": Field("Cast"),
            "places": Field("Places"),
            "things": Field("Things"),
            "epilogue": Field("Epilogue", "These are told after any ending.", noun="sentence"),
            "memories": Field("Memories", "What later adventures at the same table can ask about."),
            "lines": Field("Lines", "Colour for moments of play.", noun="line"),
            "lessons": Field("Lessons", "Each teaches a rule, once, at its moment.", noun="lesson"),
            "parts": HIDDEN,
        },
        "adventure", "name pitch opening", "name", has_page=True,
    ),
    Role: Form(
        {
            "name": Field("Name", needed=True),
            "opponent": Field("This is the villain"),
            "about": Field("What the players know of them"),
            "motive": Field("What they want", "Players never see this."),
            "look": Field("Portrait", look="portrait"),
            "drawn_as": HIDDEN,
        },
        "person", "name opponent about motive look", "name", has_page=True,
        known_by="key", told_as="name called",
        marks=(
            Mark("gone:", "{} has gone", "{} is still here", "{} leaves", "{} comes back"),
            Mark("down:", "{} has fallen", "{} has not fallen", "{} falls", "{} gets up again"),
            Mark("turned:", "{} has changed sides", "{} has not changed sides",
                 "{} changes sides", "{} changes back"),
        ),
    ),
    Place: Form(
        {
            "name": Field("Name", needed=True),
            "about": Field("What the players know of it"),
            "look": Field("Backdrop", look="backdrop"),
        },
        "place", "name about look", "name", has_page=True, known_by="key", told_as="name",
    ),
    Thing: Form(
        {"name": Field("Name", needed=True), "had": Field("The players start with it")},
        "thing", "name had", "name", has_page=True, known_by="key", told_as="name called",
        marks=(
            Mark("has:", "they have {}", "they do not have {}", "they get {}", "they give up {}"),
            Mark("gone:", "{} is lost", "{} is not lost", "{} is lost or used up", "{} turns up again"),
        ),
    ),
    Scene: Form(
        {
            "title": Field("Title"),
            "lead": Field("Goal", "What the players set out to do, such as “Climb the tower”."),
            "won": Field("If they win"),
            "lost": Field("If they lose"),
            "opening": Field("Opening", "It is read out as the scene begins."),
            "place": Field("Place", among=("places",), blank="Nowhere in particular"),
            "cast": Field("Who is here", among=("cast",)),
            "when": Field("It comes only if"),
            "sets": Field("What changes as it opens"),
            "look": Field("Changes to the backdrop", look="backdrop"),
            "thing": HIDDEN,
            "gap": Field("A generated scene goes here", shown=lambda part, above: False),
        },
        "scene", "title lead won lost", "title lead", has_page=True, known_by="key",
        marks=(
            Mark("won:", "they won {}", "they have not won {}"),
            Mark("lost:", "they lost {}", "they have not lost {}"),
            Mark("played:", "they have played {}", "they have not played {}"),
        ),
    ),
    Ending: Form(
        {
            "name": Field("Title", needed=True),
            "text": Field("How it ends", needed=True),
            "won": Field("The players have won"),
            "when": Field("It comes if", "After each scene, the first ending that fits is told."),
        },
        "ending", "name text won when", "name", has_page=True,
    ),
    Outcome: Form({"text": Field("What happens")}, "outcome", "text", "text"),
    Storyline: Form({"text": Field("Text")}, "sentence", "text when", "text"),
    Ties: Form(
        {
            "dear": Field("Someone dear to them"),
            "dread": Field("Something that they fear"),
            "pronouns": Field("Pronouns"),
        },
    ),
    Memory: Form(
        {
            "key": Field("Its name", "Later adventures ask for it by this.", needed=True),
            "text": Field("As the players would put it", "Left blank, the campaign forgets it."),
            "when": Field("It is kept if"),
        },
        "memory", "key text when", "key", known_by="key",
        marks=(Mark("past:", "the campaign remembers {}", "the campaign does not remember {}"),),
    ),
    Problem: Form(
        {
            "text": Field("What is happening?", "A sentence or two, ending on a question."),
            "deeds": Field("Deeds", "The answers that players are offered. They can always give their own."),
            "success": Field("However it is done, if it goes well"),
            "failure": Field("However it is done, if it goes badly"),
            "speaker": Field("Who is in the picture", among=("cast",), blank="Nobody"),
            "against": Field("Who it is against", among=("cast",), blank="Nobody"),
            "meanwhile": Field("Meanwhile", "What a bot's character does. One is told.", noun="line"),
        },
        "problem", "text deeds success failure", "text", has_page=True,
    ),
    Deed: Form(
        {
            "text": Field("The answer", "As it is offered, such as “Climb the drainpipe”."),
            "good": Field("If it goes well"),
            "bad": Field("If it goes badly"),
            "does": Field("The attempt", "It follows a name, such as “starts up the drainpipe”."),
            "risks": Field("What the player is told that it risks"),
            "sets": Field("What it changes, however it goes"),
            "instead": Field("Its outcomes replace the shared ones"),
        },
        "deed", "text good bad", "text does", has_page=True,
    ),
}  # fmt: skip
