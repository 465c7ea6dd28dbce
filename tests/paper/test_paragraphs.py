from tableside.kit import Face, Line
from tableside.paper.paragraphs import USUAL_LENGTH, blocks
from tableside.table.core.state import Passage


def texts(*moves, typed=()):
    """Each move is its narration, and then its lines."""
    passages = [
        Passage(seq, 0, "Ann", said, lines=tuple(lines)) for seq, (said, *lines) in enumerate(moves)
    ]
    return [block.text for block in blocks(passages, typed, mechanics=False)]


def story(text):
    return Line(text, "story")


def test_a_problem_is_one_paragraph_and_what_is_done_about_it_is_the_next():
    assert texts(
        ("", story("Gas rises. What do you do?"), Line("A save.", "cue")),
        ("Sal wades in.", Line("Sal bets 2 dice.")),
        ("", Line("Sal rolls.", dice=(Face(1),)), story("It is deeper than she is.")),
        ("", Line("Round 2.", "cue"), story("A door.")),
    ) == ["Gas rises.", "Sal wades in. It is deeper than she is.", "A door."]


def test_words_that_frame_a_scene_follow_its_heading_and_words_that_end_one_come_first():
    assert texts(
        ("It is raining.", Line("The yard", "scene")),
        ("Sal jumps.", Line("Sal wins.", "good"), Line("Paid", "ending"), story("Ma pays.")),
    ) == ["The yard", "It is raining.", "Sal jumps.", "Paid", "Ma pays."]


def test_a_persons_own_words_and_a_reply_each_start_a_paragraph():
    moves = [("“Stop,” says Sal.",), ("“No,” says Pike.",), ("I duck.",), ("Pike runs.",)]
    assert texts(*moves, typed={2}) == [said for (said,) in moves]


def test_a_long_run_is_shared_evenly_among_paragraphs():
    lengths = [len(text) for text in texts(*[("Sal takes one more step down the stair.",)] * 30)]
    assert len(lengths) == 3
    assert USUAL_LENGTH / 2 < min(lengths) <= max(lengths) < USUAL_LENGTH


def test_the_words_of_a_move_that_stands_apart_go_with_it():
    won = Line("Sal wins.", "good", result=True, apart=True)
    moves = [("", story("The dam groans.")), ("The mayor is safe.", won)]
    assert texts(*moves) == ["The dam groans.", "The mayor is safe. Sal wins."]


def test_words_never_come_before_the_mechanics_of_an_earlier_move():
    moves = [(story("Sal falls."), Line("Round 2.", "cue")), (Line("Bo hits."),), (story("Won."),)]
    passages = [Passage(seq, 0, "Ann", "", lines=lines) for seq, lines in enumerate(moves)]
    assert [(each.text, each.asides) for each in blocks(passages, (), mechanics=True)] == [
        ("Sal falls.", ["Round 2.", "Bo hits."]),
        ("Won.", []),
    ]


def test_a_scene_that_is_taken_up_after_a_break_has_one_heading_and_a_replay_has_two():
    mill, won = ("", Line("The Mill", "scene")), ("", Line("Won.", "good", result=True))
    assert texts(mill, ("", story("Go.")), mill) == ["The Mill", "Go."]
    assert texts(mill, won, mill) == ["The Mill", "Won.", "The Mill"]


def test_the_mechanics_say_who_moved_for_someone_else():
    passage = Passage(1, 0, "A bot, for Mia", lines=(Line("Mia passes."),), moved_for=2)
    assert blocks([passage], (), mechanics=True)[0].asides == [
        "Mia passes.",
        "(Who moved: A bot, for Mia.)",
    ]


def test_an_outcome_follows_the_roll_that_caused_it():
    lines = (story("Sal swings."), Line("Sal rolls."), story("Grub drops."), Line("Won."))
    told = blocks([Passage(1, 0, "Ann", lines=lines)], (), mechanics=True)
    assert [(x.text, x.asides) for x in told] == [
        ("Sal swings.", ["Sal rolls."]),
        ("Grub drops.", ["Won."]),
    ]
