from playwright.sync_api import expect

from tests.browser.pages import (
    PHONE,
    button,
    host_table,
    in_story,
    join,
    my_move,
    picture,
    play_solo,
    press,
    settle,
    type_faces,
    use_real_dice,
)


def make_elve(page, handle):
    press(page, "Pick my own")
    page.get_by_label("Handle (street name)").fill(handle)
    page.get_by_label("Elve").check()
    page.get_by_label("Grunt").check()
    picture(page, "bastard-builder")
    press(page, "Play this grinder")


def test_a_shared_task_with_a_bonus_die_a_lost_die_and_an_owed_die(server, device):
    gina, invitation = host_table(device, server, "bastard", "Gina", desktop=True)
    ann, bo = join(device, invitation, "Ann"), join(device, invitation, "Bo", color_scheme="dark")
    press(gina, "Run the Gasworks Job")
    for page, handle in ((ann, "Moll"), (bo, "Nib")):
        make_elve(page, handle)
        use_real_dice(page)
        button(page, "Make the opening roll").click()
        type_faces(page, "2 3 4")
        page.get_by_label("Static 1").select_option("talk")
        picture(page, "bastard-planning")
        press(page, "Set")
    press(gina, "Go!")
    picture(gina, "bastard-skipper")
    assert "warded door" not in ann.content()

    press(gina, "Task")
    picture(gina, "bastard-call")
    press(gina, "Call it")
    my_move(ann, "bet dice")
    picture(ann, "bastard-bet")
    press(ann, "Bet")
    button(bo, "Share and roll").click()
    type_faces(bo, "2 3")
    button(ann, "Roll").click()
    type_faces(ann, "61")
    type_faces(ann, "2")
    expect(bo.locator(".roll .die.bonus")).to_have_count(1)
    expect(bo.locator(".roll .die.lost")).to_have_count(1)
    picture(ann, "bastard-spend")
    press(ann, "+1 success Spend 1 Luck")
    picture(bo, "bastard-dark")
    press(bo, "+1 success Owe")
    press(ann, "Done")
    in_story(gina, "success, 3 of 3")
    in_story(gina, "Moll: Brain 2 → 1, Luck 0 → 1.")
    expect(gina.locator(".threat b")).to_have_text("1")


def test_one_person_runs_a_generated_heist_to_the_tally(server, device):
    page = device(server.url)
    play_solo(page, "bastard")
    press(page, "Roll me a grinder")
    press(page, "A random heist")
    while "The tally" not in page.locator("#story").inner_text():
        if page.locator("#attack").count():
            picture(page, "bastard-fight")
        choices = page.locator("#move .deed, #move button.primary:visible, #move .verdict button")
        expect(choices.first).to_be_in_viewport()
        if button(page, "Bet").is_visible():
            assert page.locator(".tale").bounding_box()["height"] >= 0.4 * PHONE["height"]
        choices.first.click()
        settle(page)
    expect(page.locator("#status")).to_contain_text("Your move")
    expect(page.locator(".board .result")).to_contain_text("XP")


def test_a_roll_that_settles_at_once_stays_in_sight(server, device):
    gina, invitation = host_table(device, server, "bastard", "Gina", desktop=True)
    ann = join(device, invitation, "Ann")
    press(gina, "Run the Gasworks Job")
    make_elve(ann, "Moll")
    expect(ann.locator("#story .line.story").first).to_be_in_viewport()
    press(ann, "Make the opening roll")
    press(gina, "+ Task")
    gina.locator("#calling").get_by_label("1", exact=True).first.check()
    press(gina, "Call it")
    use_real_dice(ann)
    button(ann, "Bet and roll").click()
    type_faces(ann, "5 2")
    for page in (ann, gina):
        expect(page.locator("#move .result")).to_contain_text("success, 1 of 1")
        expect(page.locator("#move .result .die.hit")).to_be_in_viewport()


def test_a_skipper_on_a_phone_loads_and_runs_a_heist(server, device, tmp_path):
    page, _ = host_table(device, server, "bastard", "Gina")
    press(page, "Add a bot")
    press(page, "More")
    page.get_by_text("A heist of your own").click()
    picture(page, "bastard-own-heist")
    text = 'game = "bastard"\nname = "The Bank"\n[[challenges]]\nname = "The vault door"\n'
    (file := tmp_path / "heist.toml").write_text(text + 'pool = "brian"', "utf-8")
    page.get_by_label("load a heist file").set_input_files(file)
    expect(page.locator("#running .refusal")).to_contain_text("challenges[1].pool")
    file.write_text(text, "utf-8")
    page.get_by_label("load a heist file").set_input_files(file)
    expect(page.locator("#running")).to_be_hidden()
    press(page, "Run yours: The Bank")
    press(page, "Go!")
    press(page, "Meet it")
    expect(page.locator("#story")).to_contain_text("The vault door")


def test_a_skipper_whose_crew_is_out_cold_is_told_what_can_be_done(server, device):
    gina, invitation = host_table(device, server, "bastard", "Gina", desktop=True)
    ann = join(device, invitation, "Ann")
    press(gina, "Run the Gasworks Job")
    make_elve(ann, "Moll")
    use_real_dice(ann)
    button(ann, "Make the opening roll").click()
    type_faces(ann, "2 3 4")
    press(ann, "Set")
    press(gina, "Go!")
    gina.locator("[data-show=people]").click()
    press(gina, "Correct a number")
    health = gina.locator("#correction option", has_text="Moll's Health").get_attribute("value")
    gina.get_by_label("What to set").select_option(health)
    gina.get_by_label("Set it to").fill("1")
    press(gina, "Correct it")
    use_real_dice(gina)
    press(gina, "More")
    gina.get_by_text("Deal harm").click()
    gina.locator("#hurt").get_by_label("Moll").check()
    button(gina, "Roll it").click()
    type_faces(gina, "2")
    type_faces(gina, "1")
    button(ann, "Roll the save").click()
    type_faces(ann, "2")
    press(ann, "Spend nothing")
    expect(gina.locator("#move")).to_contain_text("Nobody in the crew is awake")
    expect(button(gina, "Meet it")).to_be_hidden()
    press(gina, "The heist is lost")
    in_story(ann, "The heist is lost.")


def test_a_grinder_is_replaced_only_after_a_question_and_a_watcher_is_offered_none(server, device):
    ann = server.table("bastard", bots=1, role="player")
    page, questions = device(ann.url), []
    page.on("dialog", lambda dialog: questions.append(dialog.message))
    press(page, "Roll me a grinder")
    picture(page, "bastard-resting")
    assert questions == []
    press(page, "Roll another grinder")
    press(page, "Pick another")
    press(page, "Play this grinder")
    assert [question[:13] for question in questions] == ["This discards"] * 2
    ann.request("stand")
    expect(page.locator("#move")).to_contain_text("watching")
    press(page, "Sheets")
    expect(page.locator("[data-sheet=builder]")).to_have_count(0)
    expect(button(page, "Make a character")).to_be_hidden()


def test_a_grinders_real_dice_are_typed_into_one_labelled_prompt(server, device):
    page = device(server.table("bastard", bots=1, role="player").url)
    use_real_dice(page)
    press(page, "Pick my own")
    page.get_by_label("Elve").check()
    page.get_by_label("Grunt").check()
    button(page, "Play this grinder").click()
    prompt = page.locator("#real-dice")
    expect(prompt.get_by_label("Your Withstand save")).to_be_focused()
    picture(page, "bastard-real-dice")
    for faces in ("651", *["222"] * 5, "4 2"):
        page.keyboard.type(f"{faces}\n")
    expect(prompt).to_be_hidden()
    expect(page.locator("#own-sheet .saves dd").first).to_have_text("11")
