"""A class, a word for friends, and what a host can do."""

import csv

import pytest
from playwright.sync_api import expect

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
        ["=Bo", "0 of 0", "0", "", f"{first}, {second}", "Ann", "2 of 2", "0", "", ""]
    )
    bo.play("z")
    expect(rows(teacher, "by-seat")).to_have_text(
        ["=Bo", "0 of 1", "1", first, second, "Ann", "2 of 2", "0", "", ""]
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
