"""The frame of play: sessions, planning a heist, the go, and the tally."""

from msgspec.structs import astuple, replace

from tableside.games.bastard import dice, generator, outcomes
from tableside.games.bastard import events as e
from tableside.games.bastard import moves as m
from tableside.games.bastard.checks import known_subject, own, require_peace, subject_named
from tableside.games.bastard.heists import Heist
from tableside.games.bastard.kinds import HIGHEST_LEVEL, STATUSES
from tableside.games.bastard.state import Board, Crew, Job, State
from tableside.games.bastard.wishes import MOST_SUBJECTS
from tableside.kit.chance import Chance
from tableside.kit.files import read_document, sound
from tableside.kit.refusal import present, require
from tableside.kit.seating import GM
from tableside.kit.text import count, fold

FIRST_LEVEL_XP, PERCENT_A_DIE, MOST_PERCENT = 1000, 5, 50


def decide(state: State, seat: int, move: m.SessionMove, chance: Chance) -> list[e.Event]:
    board, job = state.board, state.board.job
    match move:
        case m.Ready(generated):
            require(not job, "A heist is already under way.")
            require(not own(board, seat).ready, "You are already ready.")
            return [e.Readied(seat, generated)]
        case m.OpeningRoll():
            return _opening_roll(board, seat, chance)
        case m.SetStatics(subjects):
            member = own(board, seat)
            # A latecomer, or a replacement, still gets to place theirs.
            require(
                not (job and job.going and member.ready),
                "After the go, moving a static takes a Brain task.",
            )
            require(not board.roll, "Statics stay where they are during a roll.")
            require(
                len(subjects) <= member.grinder.statics,
                f"You have {count(member.grinder.statics, 'static')}.",
            )
            return [
                e.StaticsSet(seat, tuple(sorted(subject_named(board, each) for each in subjects)))
            ]
        case m.SetCrew():
            return [e.CrewSet(Crew(*astuple(move)))]
        case m.Go():
            require(seat == GM or board.member(seat), "Make a grinder first.")
            require(job and not job.going, "No heist is being planned.")
            require(board.members, "There is no crew yet.")
            return [e.Went()]
        case m.WriteHeist(heist):
            return [e.HeistWritten(sound(heist))]
        case m.LoadHeist(text):
            return [e.HeistWritten(read_document("bastard", Heist, text.encode(errors="replace")))]
        case m.Brief(source):
            require(not job, "End this heist first.")
            require_peace(board)
            if source == "written":
                heist = present(state.heist, "Write or load a heist first.")
            else:
                heist = generator.bundled() if source == "bundled" else generator.generate(chance)
            unknown = {fold(each): each for each in heist.rumours if not known_subject(board, each)}
            return [
                *([] if board.in_session else [e.SessionOpened()]),
                e.HeistWritten(heist),
                e.Briefed(Job(heist.name, heist.briefing, heist.rumours)),
                *map(e.SubjectAdded, list(unknown.values())[: MOST_SUBJECTS - len(board.subjects)]),
            ]
        case m.OpenSession():
            require(not board.in_session, "A session is open.")
            require_peace(board)
            return [e.SessionOpened()]
        case m.EndHeist(won):
            require(job, "No heist is under way.")
            require(board.in_session, "Open a session first.")
            require_peace(board)
            return [
                e.HeistEnded(won, state.heist.xp if won and state.heist else 0),
                *outcomes.death_saves(board),
            ]
        case m.CloseSession():
            require(board.in_session, "No session is open.")
            require_peace(board)
            return [tally(board, move)]
        case m.AddSubject(subject):
            require(subject, "Type a subject first.")
            require(not known_subject(board, subject), "That is already a subject.")
            require(
                len(board.subjects) < MOST_SUBJECTS, f"The list holds {MOST_SUBJECTS} subjects."
            )
            return [e.SubjectAdded(subject)]
        case m.Fence(parts, gives):
            require(parts <= board.parts, f"The stash has {count(board.parts, 'part')}.")
            require(gives, "Say what the Fence gives for them.")
            return [e.PartsMoved(-parts, gives)]


def xp_for(level: int) -> int:
    return FIRST_LEVEL_XP << (level - 1)


def tally(board: Board, move: m.CloseSession) -> e.SessionClosed:
    award = board.award if move.award is None else move.award
    percent = max(-MOST_PERCENT, min(MOST_PERCENT, PERCENT_A_DIE * board.balance))
    xp, level = award * (100 + percent) // 100, board.level
    while level < HIGHEST_LEVEL and board.xp + xp >= xp_for(level + 1):
        level += 1
    status = move.status or STATUSES[min(level, len(STATUSES) - 1)]
    return e.SessionClosed(
        award, percent, xp, level, status if level > board.level else board.status
    )


def _opening_roll(board: Board, seat: int, chance: Chance) -> list[e.Event]:
    member = own(board, seat)
    require(board.in_session, "No session is open.")
    require(not member.rolled_in, "You have made your opening roll.")
    thrown = dice.throw(
        chance, member.brawn + member.brain, 0, 6, lucky="Lucky" in member.grinder.traits
    )
    luck = sum(die.shows == 6 for die in thrown)
    thrown = [
        replace(die, marks=("pool", "owed")) if die.shows == 1 and "pool" in die.marks else die
        for die in thrown
    ]
    owed = sum("owed" in die.marks for die in thrown)
    return [e.RolledIn(seat, tuple(thrown)), e.Changed(seat, luck=luck, owed=owed, threat=owed)]
