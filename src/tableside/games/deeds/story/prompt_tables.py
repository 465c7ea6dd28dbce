"""The bot GM's scenes and beats, and the bot heroes' lines."""

from tableside.games.deeds.cards import Mood
from tableside.games.deeds.characters.traits import Category

# The foe, the goal, what success brings, and what failure costs.
SCENES: dict[Mood, tuple[tuple[str, str, str, str], ...]] = {
    "calm": (
        ("the Curator", "Find out who emptied the museum without opening a door", "You get a name, and an address by the docks.", "The trail goes cold, and a night guard takes the blame."),
        ("Madam Hush", "Coax the only witness into talking", "She tells you where the meeting is.", "She takes the next train out of town."),
        ("the Alderman", "Win over the council before it bans masks", "The city gives you a key and a phone line.", "From tomorrow, you are outlaws."),
        ("Mister Mirror", "Spot the impostor at the mayor's gala", "You unmask him before the toast.", "He walks out with the mayor's face."),
        ("Professor Undertow", "Learn why the river is running backwards", "You trace it to a pump house that is on no map.", "The harbour is dry by morning."),
        ("the Landlord", "Save the street fair from a sudden run of accidents", "The whole block is in your debt.", "The block is sold, and everyone in it must go."),
    ),
    "suspenseful": (
        ("the Clockmaker", "Find the bomb somewhere on the midnight train", "The train rolls in on time, and nobody knows.", "The bridge goes, and the city is cut in two."),
        ("Doctor Lullaby", "Slip into the clinic where nobody wakes up", "You leave with the cure.", "The sleep spreads to the next street."),
        ("the Pale Courier", "Tail a stolen briefcase through the night market", "It leads you to the buyer.", "The case changes hands, and they know your faces."),
        ("the Warden", "Get an innocent prisoner out before the transfer", "She is free, and knows who framed her.", "She vanishes into a prison with no name."),
        ("the Tunnel King", "Reach the crew trapped in the flooding subway", "All nine come up into daylight.", "The tunnels, and the crew, are his now."),
        ("Null", "Cross the blacked-out tower to the server room", "The lights come back, block by block.", "Every secret in the city goes to auction."),
    ),
    "dastardly": (
        ("Baron Blight", "Get the antidote out of a greenhouse that wants you dead", "The reservoir runs clean.", "Vines close over the east side."),
        ("the Ringmaster", "Free the hostages from a funfair full of traps", "Every child goes home.", "The show goes on tour, with its new cast."),
        ("Lady Verdict", "Clear your names at a rigged trial, live on air", "The city sees who lied.", "The city believes every word."),
        ("Glacier Jack", "Hold the hospital through an unnatural blizzard", "The generators last until dawn.", "The wards must be emptied into the storm."),
        ("the Understudy", "Survive an ambush by perfect copies of yourselves", "The copies crumble, and leave a clue.", "They take your places."),
        ("Queen Rust", "Escape the scrapyard before the crusher closes", "You get out, with her plans.", "You crawl out too late to warn anyone."),
    ),
    "heroic": (
        ("General Meridian", "Bring down the sky fortress over empty water", "It sinks in the bay, to cheering.", "It lands on the old town."),
        ("the Colossus", "Stop a walking mountain short of the school", "It sits down, and becomes a hill.", "Half the valley needs a new home."),
        ("Empress Eclipse", "Put the sun back", "Morning comes, three days late.", "The long night has a queen."),
        ("the Architect", "Hold up the bridge until the last bus is across", "Everyone makes it.", "The river takes the bridge, and the city's faith in you."),
        ("the Hollow Choir", "Close the rift above the stadium", "It shuts with a sigh.", "Something comes through, and stays."),
        ("Admiral Krake", "Turn back the fleet that rose from the harbour", "The tide takes them home.", "The waterfront flies their flag."),
    ),
}  # fmt: skip

BEATS: dict[Mood, tuple[str, ...]] = {
    "calm": (
        "For a moment all is still, and the small details stand out. What do you notice?",
        "An old man on a step has seen more than he lets on. How do you get him talking?",
        "Rain ticks on the windows. There is time to make a plan. What is your part in it?",
        "A child tugs at {hero}'s sleeve and holds out something they found. What do you make of it?",
        "{Foe} has left a mess of papers behind. Where do you start?",
        "A reporter falls into step beside you, pencil ready. What do you tell her?",
        "The door is only locked, and nobody is watching. How do you get past it?",
        "A phone buzzes: {hero}'s other life wants attention. How do you all cover for it?",
        "Someone who once worked for {foe} asks for a quiet word. How do you earn their trust?",
        "A crowd has gathered, more curious than afraid. What do you ask of them?",
        "From up here you can see the whole district. What looks wrong?",
        "A tired officer offers five minutes with the evidence. How do you use them?",
        "Somebody is hurt, though not badly, and wants to help. What do you do for them?",
        "Two things that you have heard tonight cannot both be true. How do you test them?",
    ),
    "suspenseful": (
        "The lights go out, one after another, coming toward you. What do you do?",
        "Footsteps stop just the other side of the wall. How do you stay unnoticed?",
        "Something is ticking, and it was not a minute ago. How do you find it?",
        "The floor creaks under {hero}, and then it sags. How do you all get across?",
        "A camera swings slowly round. You have three seconds. Where do you go?",
        "{Foe} is speaking in the next room, too low to hear. How do you get closer?",
        "A stranger says your real name, and is gone in the crowd. What now?",
        "There are two ways on, and a fresh scratch marks one. How do you choose?",
        "Water is coming in under the door. What do you save first?",
        "Your guide has gone quiet, and keeps checking the time. How do you handle it?",
        "A thin wire glints across the way, at ankle height. How do you deal with it?",
        "The radio crackles with a voice just like {hero}'s, giving orders. What do you do?",
        "A van with no plates has passed three times. How do you turn the tables?",
        "A bystander is about to open exactly the wrong door. How do you stop them quietly?",
        "Fog rolls in, and there is one shadow too many. What do you do?",
        "This has all been too easy. Where do you look for the catch?",
        "A lookout lifts a whistle to his lips. How do you keep the silence?",
        "A cable overhead parts, strand by strand. Who do you reach first?",
        "A phone rings in an empty room. It is {foe}. How do you keep them talking?",
    ),
    "dastardly": (
        "{Foe} laughs, and steel shutters slam down on every side. How do you get out?",
        "Two people are in danger, far apart, and it was planned that way. What do you do?",
        "An ally turns, and is not sorry. How do you answer?",
        "{Foe} knows {hero}'s weakness, and has brought plenty. How do you fight on?",
        "Every screen in sight shows you committing the crime. How do you face the crowd?",
        "Green gas hisses from the vents. What do you do with your last clean breath?",
        "The henchmen are ordinary people, with empty eyes. How do you stop them unhurt?",
        "{Foe} offers a deal, with a hostage as the small print. What do you say?",
        "What you came for is a fake, and it has started to beep. What now?",
        "The ceiling comes down, on cue. Who do you shield?",
        "A live feed shows your own front door, standing open. How do you keep your head?",
        "{Foe} pulls a lever, and the floor begins to tilt. What do you grab?",
    ),
    "heroic": (
        "The clouds break, and there is one clear shot. How do you take it?",
        "The crowd starts chanting {hero}'s name. What do you all give them to cheer?",
        "{Foe} stumbles, for the first time. How do you press the advantage?",
        "A bus tips over the edge, with everyone aboard. How do you catch it?",
        "Ordinary people link arms behind you. Where do you lead them?",
        "You remember exactly why you put the mask on. What do you do about it?",
        "{Foe} throws everything at you at once. How do you stand your ground?",
        "There is a move that you have only ever practised. What is your part in it?",
        "Someone you once saved turns up, with just what you need. How do you use it?",
        "It cannot be done, and there are ten seconds left. How do you do it?",
        "{hero} is down, and gets up one more time. How do the rest of you rally?",
        "A henchman drops his weapon and points the way. How do you finish this?",
    ),
}  # fmt: skip

SUCCESSES = (
    "{hero} reads the moment perfectly.",
    "{hero} is already there.",
    "{hero} makes it look easy.",
    "{hero} sees the opening, and takes it.",
    "{hero} trusts a hunch, and the hunch is good.",
    "“Leave this to me,” says {hero}, and means it.",
)
FAILURES = (
    "{hero} is half a second late.",
    "{hero} picks the wrong moment.",
    "{hero} follows a false lead.",
    "“That usually works,” says {hero}.",
    "{hero} hesitates, and the chance is gone.",
)
TRAIT_USES: dict[Category, tuple[str, ...]] = {
    "origin": ("{hero} remembers how it all began, and digs deep.", "{hero}'s {trait} past has an answer for this."),
    "value": ("{hero} thinks of {trait}, and will not back down.", "For {trait}, {hero} goes one step further."),
    "method": ("{hero} handles it as any {trait} would.", "{hero}, ever the {trait}, finds a way."),
    "physical": ("It helps that {hero} is so {trait}.", "Only someone as {trait} as {hero} could pull that off."),
    "intellectual": ("{hero}'s {trait} mind gets there first.", "{hero} is too {trait} to be fooled."),
    "personality": ("{hero}, {trait} as ever, turns the mood.", "{hero} is at their most {trait}, and it works."),
    "superpower": ("{hero} shows what the word {trait} means.", "{hero} stops holding back."),
    "identity": ("{hero} has seen this before, at the day job.", "{hero} calls in a favour from work."),
}  # fmt: skip
