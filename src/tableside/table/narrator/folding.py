"""What a table remembers of its narrator."""

from msgspec.structs import replace

from tableside.table.log import entries as e
from tableside.table.state import AnyTable, Narrating


def evolve_narrating(table: AnyTable, event: e.TableEvent) -> Narrating:
    now, seq = table.narrating, table.version + 1
    match event:
        case e.NarratorSet():
            return Narrating(now.told, seq)
        case e.NarratorFailed(why):
            return replace(now, trouble=why, is_failing=True)
        case e.ModelTold(last=last):
            reach = table.steps[0].seq if table.steps else seq
            told = tuple(pair for pair in (*now.told, (seq, last)) if pair[1] >= reach)
            return Narrating(told, now.interrupted)
        case e.TookBack(to):
            return replace(now, told=tuple(p for p in now.told if p[1] < to), interrupted=seq)
        case e.PauseSet() | e.SubjectsSet() | e.Reworded(kind="narration" | "handout", text=""):
            return replace(now, interrupted=seq)
    return now
