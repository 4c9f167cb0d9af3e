"""A class, a word for friends, and what a host can do."""

import csv

import pytest
from playwright.sync_api import expect

from tests.games.hangman import upload
from tests.tables.test_class import SHEET, WORDS
from tests.web.tables import SharedTable, sees_seats, sit_down

# Gives the text of the elements that are not wholly on the screen and inside their parent.
CUT_OFF = """(elements) => elements.filter((element) => {
  const [own, frame] = [element, element.parentElement].map((each) => each.getBoundingClientRect());
  return own.bottom > innerHeight || own.left < frame.left - 1 || own.right > frame.right + 1;
}).map((element) => element.textContent)"""
KEEP_TIMERS = "window.timers = []; window.setInterval = (tick) => timers.push(tick);"


def rows(visitor, id):
    return visitor.find(f"#{id} tbody :is(th, td)")


def test_a_teacher_hands_a_list_to_a_class_and_reads_the_results(visit):
    teacher, ann, bo = visit(), visit(own_browser=True), visit(own_browser=True)
    words = {"barks": "dog", "purrs": "cat"}
    teacher.open("hangman")
    teacher.upload("pets.csv", b"word,clue\ndog,barks\ncat,purrs\n")
    expect(teacher.find("#preview li")).to_have_count(2)
    teacher.field("Lives").fill("1")
    teacher.page.get_by_text("Choices for friends or a class").click()
    teacher.field("A class waits until you press Start").uncheck()
    teacher.button("Give to a class").click()
    link = teacher.find(".table-link").inner_text()
    for pupil, name in [(ann, "Ann"), (bo, "=Bo")]:
        pupil.page.goto(link)
        sit_down(pupil, name)

    first = words.pop(ann.find("#clue").inner_text())
    [second] = words.values()
    ann.guess(first)
    ann.play("Next word")
    ann.guess(second)
    expect(ann.find("#end-of-list p")).to_have_text("You found 2 of 2 words.")
    sees_seats(bo, ("Ann", "2 words"), ("=Bo", "0 words"))
    expect(bo.find(".tile.blank")).to_have_count(3)
    sees_seats(teacher, ("Ann", "2 words"), ("=Bo", "0 words"))
    assert first not in teacher.find("#view").inner_text().split()

    teacher.page.get_by_role("heading", name="Results").click()
    expect(rows(teacher, "by-seat")).to_have_text(
        ["=Bo", "0 of 2", "0", "", f"{first}, {second}", "Ann", "2 of 2", "0", "", ""]
    )
    bo.play("z")
    expect(rows(teacher, "by-seat")).to_have_text(
        ["=Bo", "0 of 2", "1", first, second, "Ann", "2 of 2", "0", "", ""]
    )
    expect(rows(teacher, "by-word")).to_have_text(
        [first, "1 of 2", "0.5", "=Bo", "", second, "1 of 1", "0", "", "=Bo"]
    )
    with teacher.page.expect_download() as saved:
        teacher.button("Download CSV").click()
    lines = saved.value.path().read_text("utf-8-sig").splitlines()
    assert sorted(row["name"] for row in csv.DictReader(lines)) == ["'=Bo", "Ann", "Ann"]
    teacher.page.get_by_label("Form of the files").select_option("semicolon")
    with teacher.page.expect_download() as saved:
        teacher.button("Download CSV").click()
    assert saved.value.path().read_text("utf-8-sig").startswith("seat;name;")
    teacher.page.get_by_label("Form of the files").select_option("comma")

    teacher.button("Close the table").click()
    teacher.play("Close it")
    expect(bo.find("#summary h2")).to_have_text("The table has closed")
    expect(teacher.find(".closed")).to_be_visible()


def open_results(teacher, table):
    teacher.open(table.hosts_address)
    teacher.page.get_by_role("heading", name="Results").click()


def test_the_scoreboard_and_the_results_say_how_far_each_pupil_got(visitor):
    table = SharedTable(
        visitor.api, "over-under", [[6, 6]] * 4, play="apart", rounds=4, unique_names=True
    )
    plays = {"Ann": [1] * 4, "Bo": [2] * 3, "Cy": [7], "Di": [100]}
    moves = {name: table.seat(name) for name in plays}
    open_results(visitor, table)
    for name, amounts in plays.items():
        for amount in amounts:
            moves[name]("rolls", bet="under", amount=amount)
    moves["Bo"]("quit")

    notes = ["finished", "3 of 4 · left", "1 of 4", "1 of 4 · out of chips"]
    expect(visitor.find("#seats small")).to_have_text(notes)
    expect(visitor.find("#by-seat tbody td:first-of-type")).to_have_text(notes)


def test_someone_who_sits_down_again_has_one_row_of_results(visitor):
    table = SharedTable(visitor.api, "over-under", [[6, 6]], play="apart", unique_names=True)
    table.seat("Ann")("rolls", bet="under", amount=100)
    table.seat("Ann")("rolls", bet="over", amount=30)
    open_results(visitor, table)

    expect(rows(visitor, "by-seat")).to_have_text(["Ann", "2", "+$30", "−$100", "−$70"])


@pytest.mark.parametrize("count", [25, 22])
def test_a_pupil_with_their_own_order_is_measured_against_the_whole_game(visitor, count):
    options = {"word_list": upload(visitor.api, SHEET)["id"], "word_count": count}
    table = SharedTable(visitor.api, "hangman", play="apart", options=options)
    table.welcome(visitor, "Ann")
    found = []
    for _ in range(2):
        found.append(visitor.find("#clue").inner_text()[::-1])
        visitor.guess(found[-1])
        visitor.play("Next word")
    open_results(visitor, table)

    rest = ", ".join(word for word in WORDS if word not in found) if count == 25 else "20 words"
    expect(rows(visitor, "by-seat")).to_have_text(["Ann", f"2 of {count}", "0", "", rest])


def test_at_a_shared_word_each_pupil_has_their_own_finds_and_wrong_guesses(visitor):
    # So many that the page no longer has the first of the table's events.
    words = ["dog", *["ox"] * 79]
    table = SharedTable(visitor.api, "hangman", words, options={"word_count": 80})
    ann, bo = table.seat("Ann"), table.seat("Bo")
    ann("guesses", guess="x"), ann("guesses", guess="z"), bo("guesses", guess="dog")
    for _ in words[1:]:
        bo("words"), ann("guesses", guess="q"), bo("guesses", guess="o"), bo("guesses", guess="x")
    table.welcome(visitor, "Cy")
    expect(visitor.find("#end-of-list p")).to_have_text("You found 0 of 80 words.")
    open_results(visitor, table)

    expect(rows(visitor, "by-seat")).to_have_text(
        [*["Ann", "0", "81"], *["Bo", "80", "0"], *["Cy", "0", "0"]]
    )
    expect(visitor.find("#by-word tbody tr:first-child > *")).to_have_text(
        ["dog", "Bo", "Ann: x z"]
    )


def test_a_pupil_on_another_device_is_let_back_into_their_seat_at_a_locked_table(visit):
    teacher, tablet = visit(), visit(own_browser=True)
    table = SharedTable(
        teacher.api, "hangman", ["cat"], play="apart", unique_names=True, started=False
    )
    phone = table.seat("Ann")
    teacher.open(table.hosts_address)
    teacher.button("Start with 1 pupil").click()
    expect(teacher.button("Unlock the table")).to_be_visible()
    phone("guesses", guess="cat")

    tablet.excuse(409)
    tablet.open(table.address)
    expect(tablet.find("#way-back")).to_be_visible()
    tablet.field("Your name").fill("Ann")
    tablet.button("Sit down").click()
    expect(tablet.find("#error")).to_contain_text("has locked this table")
    teacher.play("Let Ann back in")
    tablet.button("Sit down").click()
    tablet.sees(wins="1")
    sees_seats(teacher, ("Ann", "1 word"))


def test_a_word_is_set_for_several_friends_in_a_link_that_does_not_hold_it(visit):
    setter, friend = visit(), visit(own_browser=True)
    setter.open("hangman")
    setter.field("Secret word").fill("quokka")
    setter.field("Clue, if you like").fill("It smiles")
    setter.button("Make a link").click()
    link = setter.find("#friend-link .table-link").inner_text()
    setter.find("#friend-link .table-link").click()

    friend.page.goto(link)
    for name in ["Ann", "Bo"]:
        sit_down(friend, name)
        friend.sees(clue="It smiles")
        assert "quokka" not in link + friend.find("#view").inner_html()
        friend.guess("quokka")
        friend.sees(wins="1")
        friend.button("Not you? Take another seat").click()
    sees_seats(setter, ("Ann", "1 word"), ("Bo", "1 word"))


def test_a_hosts_link_works_on_another_device_and_leaves_no_key_in_sight(visit):
    host, phone = visit(), visit(own_browser=True)
    host.open("simple-roulette")
    host.button("Play with friends").click()
    link = host.find("#table-link").text_content()
    address, _, key = link.partition("?host=")

    phone.excuse(401)
    phone.page.goto(link[:-1])
    phone.sees(error="This host’s link is not right. It may have been cut short.")
    expect(phone.button("Close the table")).to_have_count(0)
    phone.page.goto(link)
    phone.button("Close the table").click()
    phone.play("Close it")
    expect(phone.find("#curl")).to_contain_text("$HOST_KEY")
    assert phone.page.url == address
    assert key not in phone.find("body").inner_text() + host.find("body").inner_text()

    later = visit()
    later.open()
    expect(later.find(".my-tables")).to_be_in_viewport(ratio=1)
    later.find(".my-tables").get_by_role("link", name="Simple roulette").click()
    later.button("Delete").click()
    later.button("Delete it").click()
    expect(later.find("h1")).to_have_text("Choose your table")
    expect(later.find(".my-tables")).to_have_count(0)
    later.excuse(404)
    later.page.goto(link)
    expect(later.find("h1")).to_have_text("No such table")
    assert later.page.url == address


def test_a_pupil_who_is_removed_is_told_and_the_rest_play_on(visit):
    host, pupil = visit(), visit(own_browser=True)
    table = SharedTable(host.api, "simple-roulette", [0], play="apart")
    table.seat("Ann")("spins", bet="zero")
    table.welcome(pupil, "Rude name")
    pupil.bet("odd")
    host.open(table.hosts_address)
    host.page.get_by_role("heading", name="Results").click()
    sees_seats(host, ("Ann", "+$50"), ("Rude name", "−$5"))

    pupil.excuse_all(404)
    host.button("Remove Rude name").click()
    host.button("Remove").click()
    pupil.sees(note="The host has removed your seat.")
    expect(pupil.field("Your name")).to_be_visible()
    sees_seats(host, ("Ann", "+$50"))
    expect(rows(host, "by-seat")).to_have_text(["Ann", "1", "+$50", "+$50", "+$50"])


def project(wall, pupils, game, **body):
    table = SharedTable(wall.api, game, **body)
    for number in range(pupils):
        table.seat(f"Pupil number {number}")
    wall.open(f"{table.address}/board?host={table.key}")
    expect(wall.find(".projector #seats li")).to_have_count(pupils)
    return wall.find("#seats li, #table-id")


@pytest.mark.parametrize(
    ("game", "play", "width", "height"),
    [
        ("hangman", "apart", 1024, 768),
        ("hangman", "together", 1280, 720),
        ("over-under", "apart", 1280, 720),
    ],
)
def test_the_projector_shows_a_whole_class_at_once(visit, game, play, width, height):
    wall = visit(width=width, height=height)
    parts = project(wall, 36, game, play=play)
    expect(wall.find("#class-bars li")).to_have_count(11 if game == "over-under" else 0)

    wall.until(lambda: parts.evaluate_all(CUT_OFF) == [])
    expect(wall.find(".link-to-keep, #results")).to_have_count(0)


def test_the_projector_turns_pages_for_more_names_than_fit(visit):
    wall = visit(width=1000, height=500, script=KEEP_TIMERS)
    parts, unseen = project(wall, 80, "over-under", play="apart"), None
    expect(wall.find(".paged #class-bars li")).to_have_count(11)
    wall.until(lambda: wall.find(".seats").evaluate_all(CUT_OFF) == [])

    for _ in range(5):
        cut_off = set(parts.evaluate_all(CUT_OFF))
        assert cut_off
        unseen = cut_off if unseen is None else unseen & cut_off
        wall.page.evaluate("timers.forEach((tick) => tick())")
    assert unseen == set()


def test_a_seat_taken_through_the_api_leads_to_its_table_and_can_be_removed_once_closed(visitor):
    table = SharedTable(visitor.api, "over-under", [[6, 6]], play="apart")
    session = table.seat("Ann")("rolls", bet="over", amount=10)["session"]
    visitor.open(f"over-under/{session['id']}")
    visitor.sees(balance="$110")
    assert visitor.page.url == f"{visitor.home}#{table.address}"

    table.as_host("POST", "/close")
    visitor.open(table.hosts_address)
    visitor.excuse(404)
    visitor.button("Remove Ann").click()
    visitor.button("Remove").click()
    expect(visitor.find("#seats li")).to_have_count(0)
