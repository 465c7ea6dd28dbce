"""What a seat is asked in a conflict, in the story's words, with answers that are each one move."""

from collections.abc import Iterator

from tableside.games.capes.analysis import tactics
from tableside.games.capes.analysis.outlook import Outlook
from tableside.games.capes.analysis.tactics import Attempt
from tableside.games.capes.conflicts import Colour, Conflict, Spot
from tableside.games.capes.rules.actions import BuyAction, Pass
from tableside.games.capes.rules.all_in import AllIn
from tableside.games.capes.rules.checks import actors
from tableside.games.capes.rules.claiming import Claim, is_claim_free
from tableside.games.capes.rules.comics_code import Gloat
from tableside.games.capes.rules.inspirations import Inspire
from tableside.games.capes.rules.reacting import Decline, React
from tableside.games.capes.rules.resolving import Resolve, next_to_end, prizes, winning
from tableside.games.capes.rules.staking import Split, StakeDebt
from tableside.games.capes.rules.traits import fresh_traits, trait_named
from tableside.games.capes.rules.turns import is_due
from tableside.games.capes.rules.voting import Vote
from tableside.games.capes.state import Role, Scene, View
from tableside.games.capes.story import wording
from tableside.games.capes.story.labels import DOUBLES, labelled
from tableside.kit import Choice, Prompt, replace
from tableside.kit.story import fill, mid_sentence
from tableside.kit.text import as_sentence, count, series

MOST_CHOICES = 4
ENOUGH_GLOATS = 2
OUT_OF_REACH = ". No unused trait reaches a die that would help"


def prompt(view: View) -> Prompt:
    if (
        not ((scene := view.board.scene) and view.seat and is_due(view))
        or scene.throw
        or scene.veto
        or scene.payouts
    ):
        return Prompt()
    asking = _Asking(view, scene, Outlook(view.board, view.seat))
    if scene.reactions:
        return asking.reaction(scene.reactions.spot)
    if not (turn := scene.turn):
        return asking.prize()
    if scene.phase == "claims":
        return asking.claim()
    if not scene.conflicts:
        return Prompt()
    return asking.purchase() if turn.offer else asking.action(actors(view.board)[0], turn.acted)


def in_hand(view: View) -> Conflict | None:
    """The conflict that this seat's question is about, or else the one that the table is on."""
    if not ((scene := view.board.scene) and scene.conflicts):
        return None
    if busy := scene.throw or scene.reactions:
        return scene.card(busy.spot.conflict)
    if scene.veto:
        return scene.card(scene.veto.conflict)
    if scene.phase == "resolution" and (ending := next_to_end(view.board, scene)):
        return ending
    seat = view.seat or (scene.turn.seat if scene.turn else scene.starter)
    return _Asking(replace(view, seat=seat), scene, Outlook(view.board, seat)).cards()[0]


class _Asking:
    def __init__(self, view: View, scene: Scene, outlook: Outlook) -> None:
        self.view, self.state, self.scene, self.outlook = view, view.board, scene, outlook

    def side(self, card: Conflict) -> Colour:
        """A bot would leave a side that another has claimed, but a person is still on it."""
        best = self.outlook.own_side(card)[0]
        if taken := self.scene.sides_taken(self.view.seat, card):
            return best if best in taken else max(sorted(taken), key=card.lead)
        return "blue" if (card.introducer, card.kind) == (self.view.seat, "goal") else best

    def is_undecided(self, card: Conflict) -> bool:
        """Whether nothing yet says which side this seat is on. An adventure's parts do."""
        return not (self.scene.sides_taken(self.view.seat, card) or self.scene.parts)

    def cards(self) -> list[Conflict]:
        """What this seat has claimed comes first, and of that, what it is doing worst in."""

        def urgency(card: Conflict) -> tuple[bool, bool, int]:
            colour, is_waiting = self.side(card), card.id in self.scene.waiting
            return card.side(colour).claimant != self.view.seat, is_waiting, card.lead(colour)

        return sorted(self.scene.conflicts, key=urgency)

    def question(self, card: Conflict, role: Role) -> str:
        slots = wording.slots(self.state, card, role.character)
        written = fill(wording.wording_for(self.view, card).question, slots)
        matter = written or f"In the balance: {as_sentence(slots['goal'])}"
        score = standing(card, self.side(card), bool(self.scene.sides_taken(self.view.seat, card)))
        return f"{matter} {score}. What does {mid_sentence(slots['actor'])} do?"

    def claim(self) -> Prompt:
        is_free, choices = is_claim_free(self.scene, self.view.seat), []
        for move in Claim.offers(self.view)[: MOST_CHOICES - (not is_free)]:
            card = self.scene.card(move.conflict)
            root = card.root(move.side)
            aim = wording.wording_for(self.view, card).aims[root == "red"]
            plain = card.text if root == "blue" else f"Stand against “{card.text}”"
            if card.kind == "event":
                plain = f"Say what comes of “{card.text}”, for {move.side.title()}"
            cost = "Your free claim" if is_free else "1 Story Token"
            risks = "The Comics Code lets it only gloat" * card.side(move.side).under_code
            where = f"“{card.text}”" if aim else move.side.title()
            takes = f"{cost}, on {where}. {standing(card, move.side)}"
            choices.append(
                Choice(
                    fill(aim, wording.slots(self.state, card, None)) or plain, move, takes, risks
                )
            )
        if not choices:
            go_on = Choice("Go on to actions", Pass(), "An action can add a conflict for free")
            return Prompt("There is nothing for you to claim.", [go_on])
        if not is_free or (len(choices) < 2 and not self.scene.parts):
            choices.append(Choice("Hold back", Pass(), risks="A side wins only if it is claimed"))
        return Prompt("What will you see through on this page?", choices)

    def action(self, role: Role, has_acted: bool) -> Prompt:
        card, *others = self.cards()
        if has_acted:
            card = next((x for x in (card, *others) if not self.is_undecided(x)), card)
            last = self.attempts(
                card, [tactics.best_inspiration(self.view, role, card, self.side(card))]
            )
            choices = [*self.wagers(card), *last][: MOST_CHOICES - 1]
            end = Choice("Leave it at that", Pass(role.character), "Ends your turn")
            return Prompt(self.question(card, role), [*choices, end])
        up, down, inspired, all_in = self.tactics(role, card)
        others = [other for other in others if other.id not in self.scene.waiting]
        elsewhere = [move for other in others for move in self.tactics(role, other)[:2] if move]
        moves = [up, down, inspired or all_in, *elsewhere[:1], inspired and all_in, *elsewhere[1:2]]
        choices = self.attempts(card, moves)
        is_stuck = bool(self.scene.parts) and card.lead(self.side(card)) <= 0
        if is_stuck and not choices:
            choices = list(self.wagers(card, is_last=False))
        drop = self.way_out(card)
        # Whoever has just staked wants to split, unless an answer does that already.
        if not any(isinstance(each.move, AllIn | Split) for each in choices):
            splits = [split for each in (card, *others) for split in self.splits(each)][:1]
            choices = [*choices[: MOST_CHOICES - len(drop) - len(splits)], *splits]
        if len(choices) < (1 if is_stuck else 2):
            why = "" if choices else OUT_OF_REACH
            choices.append(Choice("Bide your time", Pass(role.character), f"Passes{why}"))
        return Prompt(self.question(card, role), [*choices[: MOST_CHOICES - len(drop)], *drop])

    def way_out(self, card: Conflict) -> list[Choice]:
        """The vote to drop a conflict that stands still, or that is only gloated over."""
        scene, colour = self.scene, self.side(card)
        is_winning = card.lead(colour) > 0 and not card.side(colour).under_code
        is_still = scene.stalled and not (scene.dice_moved or is_winning)
        vote = Vote("drop", card.id).if_legal(self.view)
        if not (vote and (is_still or card.gloats >= ENOUGH_GLOATS)):
            return []
        is_ours = card.told_as(None) == card.root(colour)
        takes = "A vote to end it with no winner. Stakes come back as they were"
        return [Choice("Let it drop", vote, takes, "" if is_ours else "You will not get your way")]

    def tactics(self, role: Role, card: Conflict) -> list[Attempt | None]:
        if self.is_undecided(card):
            blue = tactics.best_roll(self.view, role, card, "blue", up=True)
            red = tactics.best_roll(self.view, role, card, "red", up=True)
            return [
                blue,
                red,
                tactics.best_inspiration(self.view, role, card, self.side(card)),
                None,
            ]
        about = self.view, role, card, self.side(card)
        is_close = card.lead(self.side(card)) < 3
        return [
            tactics.best_roll(*about, up=True),
            tactics.best_roll(*about, up=False),
            tactics.best_inspiration(*about) if is_close else None,
            tactics.best_all_in(*about) if is_close else None,
        ]

    def reaction(self, spot: Spot) -> Prompt:
        card, face = self.scene.card(spot.conflict), self.scene.face(spot)
        roles = self.scene.roles_of(self.view.seat)
        role = next(role for role in roles if fresh_traits(self.state, role, face))
        trait = tactics.trait_to_use(self.view, role, face, power=False)
        choices = self.attempts(card, [React(trait, role.character, None, face, spot)])
        stand = Choice("Let it stand", Decline(face), "Costs nothing")
        return Prompt(self.question(card, role), [*choices, stand])

    def purchase(self) -> Prompt:
        card, buys = self.cards()[0], BuyAction.offers(self.view)[:1]
        roles = self.scene.roles_of(self.view.seat)
        can_roll = any(
            (face > 1 or side.colour == self.side(each) or self.is_undecided(each))
            and fresh_traits(self.state, role, face)
            for each in self.scene.conflicts
            for side in each.sides
            for face in side.dice
            for role in roles
        )
        takes = f"1 Story Token, for an action{'' if can_roll else OUT_OF_REACH}"
        again = [Choice("Try once more", move, takes) for move in buys]
        end = Choice("Let the page end", Pass(), "Keeps your tokens")
        return Prompt(self.question(card, roles[0]), [*again, end] if can_roll else [end, *again])

    def prize(self) -> Prompt:
        if not (moves := Resolve.offers(self.view)):
            return self.gloat()
        card, side = winning(self.state)
        slots = wording.slots(self.state, card, wording.champion(self.state, card, side.colour))
        choices = [
            Choice(
                fill(each.text, slots),
                replace(moves[0], outcome=each.number),
                risks=fill(each.risks, slots),
            )
            for each in prizes(self.view)
        ]
        aim = wording.wording_for(self.view, card).aims[card.told_as(side.colour) == "red"]
        question = f"“{fill(aim, slots) or card.text}”: you have won, so you say how it ends."
        # With no answer to tap, the page asks for the winner's own words.
        return Prompt(question, choices or [Choice("See it through", moves[0])] * bool(card.script))

    def gloat(self) -> Prompt:
        if not (moves := Gloat.offers(self.view)):
            return Prompt()
        choices = [
            Choice(
                "Gloat" if move is moves[0] else "Gloat a little",
                move,
                f"Turn {count(move.dice, 'die', 'dice')} to 1, for {count(move.dice, 'Story Token')}",
            )
            for move in moves[:MOST_CHOICES]
        ]
        text = winning(self.state)[0].text
        return Prompt(f"You lead in “{text}”, but the Comics Code will not let you win.", choices)

    def wagers(self, card: Conflict, *, is_last: bool = True) -> Iterator[Choice]:
        if self.is_undecided(card):
            return  # A stake would choose their side for them.
        here = card.id, self.side(card)
        stakes = [m for m in StakeDebt.offers(self.view) if (m.conflict, m.side) == here]
        if stake := max(stakes, key=lambda move: move.debt, default=None):
            then = "and ends your turn" if is_last else "so that you can split"
            takes = f"{stake.debt} Debt, {then}. Win, and it pays the losers in Story Tokens"
            text = f"Stake your {stake.drive or 'Debt'} on it"
            yield Choice(text, replace(stake, last=is_last), takes, DOUBLES)
        yield from self.splits(card)

    def splits(self, card: Conflict) -> Iterator[Choice]:
        here = card.id, self.side(card)
        splits = [m for m in Split.offers(self.view) if (m.spot.conflict, m.spot.side) == here]
        if split := max(splits, key=lambda move: (move.face, -move.pieces), default=None):
            takes = f"Splits your {split.face} into {series(map(str, split.faces(self.state)))}"
            yield Choice(
                "Come at it from two sides", split, takes, "Low dice are in anyone's reach"
            )

    def attempts(self, main: Conflict, moves: list[Attempt | None]) -> list[Choice]:
        """Each as a deed, if one is left. With room, the first comes again at the other cost."""
        found: list[Attempt] = []

        def add(move: Attempt, same_cost: bool = False) -> None:
            assert move.spot
            card = self.scene.card(move.spot.conflict)
            taken = [m.deed or 0 for m in found if m.spot and m.spot.conflict == card.id]
            deeds = tactics.as_deeds(self.view, move, self.side(card), taken, same_cost=same_cost)
            found.append(next(deeds, move))

        for move in [move for move in moves if move][:MOST_CHOICES]:
            add(move)
        if 0 < len(found) < MOST_CHOICES and (other := self.at_other_cost(found[0])):
            add(other, same_cost=True)
            if self.scene.parts and not found[-1].deed and (found[0].deed or len(found) > 2):
                found.pop()  # It would only be the same roll, with nothing to tell.
        if self.scene.parts and len(found) == 1 and found[0].deed:
            add(replace(found[0], deed=None))  # With one move to make, there is still how.
            if not found[-1].deed:
                found.pop()
        cards = ((move, self.scene.card(move.spot.conflict)) for move in found if move.spot)
        each = [labelled(self.view, main, m, self.side(c), self.is_undecided(c)) for m, c in cards]
        return [choice for choice in each if choice.chance != 0]

    def at_other_cost(self, move: Attempt) -> Attempt | None:
        if isinstance(move, Inspire | AllIn):
            return None
        role = self.scene.role(move.character or 0)
        power = not trait_named(self.state, role, move.trait).super
        trait = tactics.trait_to_use(self.view, role, move.face or 1, power=power)
        is_other = trait_named(self.state, role, trait).super == power
        return replace(move, trait=trait, deed=None) if is_other else None


def standing(card: Conflict, colour: Colour, is_yours: bool = True) -> str:
    ours, lead = card.side(colour).total, card.lead(colour)
    if not lead:
        return f"It is level, at {ours}"
    who = "You are" if is_yours else f"{colour.title()} is"
    return f"{who} {'winning' if lead > 0 else 'losing'}, {ours} to {ours - lead}"
