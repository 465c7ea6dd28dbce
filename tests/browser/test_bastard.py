from playwright.sync_api import expect

from tests.browser.pages import (
    answer,
    button,
    from_menu,
    host_table,
    in_story,
    join,
    my_move,
    open_menu,
    picture,
    play_on,
    play_solo,
    press,
    settle,
    show,
    something_else,
    type_faces,
    use_real_dice,
)


def pick_elve(page, handle):
    press(page, "Make my own")
    page.get_by_label("Handle (street name)").fill(handle)
    page.get_by_label("Elve").check()
    picture(page, "bastard-builder")
    page.get_by_text("What you are good at").click()
    page.get_by_label("Grunt").check()
    page.get_by_text("What you have to lose").click()
    page.get_by_label("Something you fear").fill("geese")


def make_elve(page, handle):
    pick_elve(page, handle)
    press(page, "Play this grinder")


def test_a_shared_task_with_a_bonus_die_a_lost_die_and_an_owed_die(server, device):
    gina, invitation = host_table(device, server, "bastard", "Gina", desktop=True)
    ann, bo = join(device, invitation, "Ann"), join(device, invitation, "Bo", color_scheme="dark")
    press(gina, "Run the Gasworks Job")
    for page, handle in ((ann, "Moll"), (bo, "Nib")):
        make_elve(page, handle)
        use_real_dice(page)
        something_else(page)
        page.get_by_label("Static 1").select_option("talk")
        page.get_by_role("button", name="Set", exact=True).click()
        type_faces(page, "2 3 4")
    press(gina, "Go!")
    picture(gina, "bastard-skipper")
    assert "warded door" not in ann.content()

    press(gina, "Task")
    picture(gina, "bastard-call")
    press(gina, "Call it")
    my_move(ann, "bet dice")
    picture(ann, "bastard-bet")
    answer(ann, "Bet 2")
    button(bo, "Share 2").click()
    type_faces(bo, "2 3")
    ann.locator(".answer", has_text="Roll").click()
    type_faces(ann, "61")
    type_faces(ann, "2")
    expect(gina.locator(".roll .die.bonus")).to_have_count(1)
    expect(ann.locator("#story .die.lost")).to_be_visible()
    expect(bo.locator("#stakes .lit")).to_have_count(1)
    picture(ann, "bastard-spend")
    press(ann, "Spend Luck on a success")
    picture(bo, "bastard-dark")
    press(bo, "Owe for a success")
    press(ann, "Leave it there")
    expect(bo.get_by_text("success, 3 of 3")).to_be_in_viewport()
    in_story(gina, "Moll: Brain 2 → 1, Luck 0 → 1.")
    expect(gina.locator(".threat b")).to_have_text("1")


def test_one_person_runs_a_heist_to_a_tally_that_has_the_screen(server, device):
    page = device(server.url)
    play_solo(page, "bastard")
    make_elve(page, "Moll")
    while not page.locator(".tally").is_visible():
        play_on(page)
    expect(page.locator(".tally .earned")).to_be_in_viewport()
    expect(page.locator(".answer:visible")).to_have_count(0)
    picture(page, "bastard-tally")
    press(page, "Continue")
    expect(page.locator(".answer").last).to_be_visible()


def test_a_standing_order_leaves_real_dice_to_their_owner(server, device):
    gina, invitation = host_table(device, server, "bastard", "Gina", desktop=True)
    ann = join(device, invitation, "Ann")
    press(gina, "Run the Gasworks Job")
    make_elve(ann, "Moll")
    expect(gina.locator("#sheets")).to_contain_text("geese")
    answer(ann, "Plan for")
    open_menu(ann, "")
    ann.locator("#order-throw button").click()
    expect(ann.locator("#order-throw.on")).to_be_visible()
    ann.get_by_label("I roll real dice").check()
    settle(ann)
    ann.keyboard.press("Escape")
    press(gina, "+ Save")
    press(gina, "Call it")
    button(ann, "Roll the save").click()
    type_faces(ann, "20")
    in_story(gina, "saved")


def test_a_skipper_on_a_phone_loads_and_runs_a_heist(server, device, tmp_path):
    page, _ = host_table(device, server, "bastard", "Gina")
    from_menu(page, "Add a bot")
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
    button(ann, "Plan for").click()
    type_faces(ann, "2 3 4")
    settle(ann)
    press(gina, "Go!")
    open_menu(gina, "")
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
    press(ann, "Let it fail")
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
    press(page, "Change grinder")
    press(page, "Roll again")
    press(page, "Play this grinder")
    assert [question[:13] for question in questions] == ["This discards"]
    ann.request("stand")
    expect(page.locator("#move")).to_contain_text("watching")
    show(page, "sheets")
    expect(page.locator("main [data-sheet^=builder]")).to_have_count(0)
    expect(button(page, "Make a character")).to_be_hidden()


def test_a_grinders_real_dice_are_typed_into_one_labelled_prompt(server, device):
    page = device(server.table("bastard", bots=1, role="player").url)
    use_real_dice(page)
    pick_elve(page, "Moll")
    button(page, "Play this grinder").click()
    prompt = page.locator("#real-dice")
    expect(prompt.get_by_label("Your Withstand save")).to_be_focused()
    picture(page, "bastard-real-dice")
    for faces in ("651", *["222"] * 5, "4 2"):
        page.keyboard.type(f"{faces}\n")
    expect(prompt).to_be_hidden()
    show(page, "sheets")
    expect(page.locator("#own-sheet .saves dd").first).to_have_text("11")
