"""What a person can ask of the narrator."""

from tableside.kit.records import Tagged
from tableside.kit.text import Phrase


class SetNarrator(Tagged, tag="set_narrator"):
    """As the host, agree to send the public story to this server's language model, or stop."""

    on: bool


class AskGm(Tagged, tag="ask_gm"):
    """With the narrator on, ask the bot GM about the scene."""

    question: Phrase


class Retell(Tagged, tag="retell"):
    """Ask for another passage, which replaces the narrator's passage `seq` when it arrives."""

    seq: int


class DismissNarratorTrouble(Tagged, tag="dismiss_narrator_trouble"):
    pass


NarratorRequest = SetNarrator | AskGm | Retell | DismissNarratorTrouble
