"""What bots buy. The stash is shared, so they touch it only at a table with no people."""

from tableside.games.bastard.members import Member
from tableside.games.bastard.rules.fence import Buy, for_sale, goods, unsuited
from tableside.games.bastard.rules.specials import spell_cost
from tableside.games.bastard.state import View
from tableside.games.bastard.underworld.wares import God, Modification, Spell, Ware, Weapon
from tableside.kit import Chance


def purchase(view: View, chance: Chance) -> Buy | None:
    """Something that the stash can pay for, for whoever has had least spent on them."""
    board = view.board
    if not board.parts or not all(each.bot and not each.stand_in for each in board.players):
        return None
    if not Buy.is_open(view):
        return None
    member = min(board.alive(), key=_outlay)
    wanted = [ware for ware in for_sale(view) if ware.price <= board.parts and suits(member, ware)]
    return Buy(chance.pick(wanted).name, member.seat) if wanted else None


def _outlay(member: Member) -> int:
    grinder = member.grinder
    return sum(each.price for each in (*goods(grinder), *grinder.spells, *grinder.modifications))


def suits(member: Member, ware: Ware) -> bool:
    """Whether this grinder could make use of it."""
    grinder = member.grinder
    if unsuited(grinder, ware):
        return False
    match ware:
        case Weapon():
            return grinder.brawn > 0 and ware.price > grinder.weapon.price
        case Spell():
            can_pay = spell_cost(member, ware.level) <= grinder.affinity - grinder.taint
            return can_pay and grinder.brain > ware.level
        case Modification():
            return not grinder.spells  # Taint would eat the Affinity for them.
    # A god is for keeps, or the bot would change gods until the stash was empty.
    return not (isinstance(ware, God) and grinder.wonders)
