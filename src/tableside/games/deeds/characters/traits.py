"""The trait table, with the builder's hints."""

from typing import Literal

from tableside.kit import Record

Category = Literal[
    "origin", "value", "method", "physical", "intellectual", "personality", "superpower", "identity"
]


class Column(Record):
    title: str
    question: str
    traits: dict[str, str]


CATEGORIES: dict[Category, Column] = {
    "origin": Column("Origin", "How did it all begin?", {
        "Mutant": "It was in your genes all along.",
        "Augment": "Science changed you, with or without your consent.",
        "Alien": "Home is a long way up.",
        "Enchanted": "A spell, a relic or a god picked you.",
        "Rigor": "No gifts: only years of training.",
        "Robotic": "You were built, wholly or in part.",
    }),
    "value": Column("Value", "Why do you do it?", {
        "Love": "There is someone you will not lose.",
        "Duty": "Somebody has to, and you can.",
        "Justice": "Nobody gets away with it.",
        "Glory": "They will remember your name.",
        "Power": "You mean never to be helpless again.",
        "Truth": "What is hidden must come out.",
    }),
    "method": Column("Method", "How do you go about a problem?", {
        "Dynamo": "You reach for your power first.",
        "Bruiser": "Most things can be punched.",
        "Investigator": "You find out before you wade in.",
        "Diplomat": "You get people talking.",
        "Seducer": "Your looks open doors.",
        "Investor": "Money is a superpower too.",
    }),
    "physical": Column("Physical", "What can your body be counted on for?", {
        "Brawny": "You lift what others cannot.",
        "Nimble": "You are never where the blow lands.",
        "Tough": "You get up again.",
        "Small": "You fit, and you are overlooked.",
        "Large": "You fill the doorway.",
        "Beautiful": "Heads turn.",
    }),
    "intellectual": Column("Intellectual", "What can your mind be counted on for?", {
        "Resolute": "Once decided, you stay decided.",
        "Creative": "You see a third option.",
        "Wise": "You know what matters.",
        "Vigilant": "Little gets past you.",
        "Technical": "Machines make sense to you.",
        "Knowledgeable": "You once read about exactly this.",
    }),
    "personality": Column("Personality", "What is your way with people?", {
        "Courageous": "You go first.",
        "Witty": "You always have the last word.",
        "Persuasive": "People end up agreeing.",
        "Empathic": "You can tell where it hurts.",
        "Endearing": "People want to help you.",
        "Unapproachable": "People get out of your way.",
    }),
    "superpower": Column("Superpower", "What makes you super?", {
        "Speedster": "The world moves slowly for you.",
        "Elementalist": "Fire, ice or storm does as you say.",
        "Shapeshifter": "Your body is a suggestion.",
        "Ninja": "Unseen, unheard, and already behind them.",
        "Mentalist": "Other minds are open doors.",
        "Paragon": "Your body, mind or manner, grown superhuman.",
    }),
    "identity": Column("Civilian identity", "What is your day job?", {
        "Doctor/Paramedic": "You patch people up.",
        "Lawyer/Law Enforcement": "You know the system from inside.",
        "Celebrity/Politician": "Everyone knows your other face.",
        "Student/Teacher": "You have a class in the morning.",
        "Working Class": "You keep the city running.",
        "Scientist/Engineer": "You have the keys to a lab.",
    }),
}  # fmt: skip
