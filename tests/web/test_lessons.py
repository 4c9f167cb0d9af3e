"""Whole lessons: the teacher at the server's own computer, and pupils over plain http."""

import csv
from collections import Counter
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.support.play import answer
from tests.support.ports import free_port
from tests.support.server import Server
from tests.uploads.files import workbook
from tests.web.conftest import CLASSROOM
from tests.web.tables import SharedTable, sit_down
from tests.web.visitor import NARROW

WORDS = {"dad": "papá", "tree": "árbol", "coffee": "café"}


@pytest.fixture(scope="module")
def school(chromium):
    port = free_port()
    with Server("sqlite://", port=port, public_url=f"http://{CLASSROOM}:{port}") as server:
        yield server


@pytest.fixture
def teacher(visit, school):
    return visit(at=school, own_browser=True)


@pytest.fixture
def pupil_at(visit, school):
    from_afar = SimpleNamespace(http=school.http, url=f"http://{CLASSROOM}:{school.port}")

    def pupil_at(link, name):
        pupil = visit(at=from_afar, own_browser=True, width=NARROW)
        pupil.page.goto(link)
        assert pupil.page.evaluate("!(crypto.subtle || crypto.randomUUID || navigator.clipboard)")
        sit_down(pupil, name)
        return pupil

    return pupil_at


def cells(visitor, id):
    return visitor.find(f"#{id} tbody :is(th, td)")


def spanish_workbook():
    def add_week_two(book):
        book.active.title = "Week 1"
        sheet = book.create_sheet("Week 2")
        for row in [["Spelling test"], ["In English", "Gender", "To learn"]]:
            sheet.append(row)
        for clue, word in WORDS.items():
            sheet.append([clue, "m", word])

    return workbook(["Old words"], ["uno"], change=add_week_two)


def test_a_spelling_lesson_goes_from_a_workbook_to_who_missed_what(teacher, pupil_at, school):
    teacher.open("hangman")
    teacher.excuse_all(422)  # Until the teacher has said which of three columns has the words.
    teacher.upload("spanish.xlsx", spanish_workbook())
    teacher.field("Sheet").select_option("Week 2")
    expect(teacher.find("#file-grid tbody tr").nth(2).locator("td")).to_have_text(
        ["dad", "m", "papá"]
    )
    teacher.field("Language").select_option("es")
    teacher.field("Words in column C").check()
    teacher.field("Clues in column A").check()
    teacher.field("Start at row 3").check()
    expect(teacher.find("#preview li")).to_have_text(["papá dad", "árbol tree", "café coffee"])
    expect(teacher.find("#file-grid [data-role=word]")).to_have_text([*WORDS.values()])
    expect(teacher.find("optgroup[label='Your lists'] option")).to_have_text(
        ["Week 2 in spanish.xlsx (3 words, Spanish)"]
    )
    teacher.field("Accents count").check()
    teacher.field("Lives").fill("1")
    teacher.button("Give to a class").click()
    link = teacher.find(".table-link").inner_text()

    teacher.page.get_by_role("link", name="Projector view").click()
    expect(teacher.find(".projector #address")).to_have_text(f"http://{CLASSROOM}:{school.port}")
    expect(teacher.find(".projector .qr")).to_be_in_viewport(ratio=1)
    teacher.find(".qr").evaluate("(image) => image.decode()")
    expect(teacher.find(".only-here")).to_have_count(0)

    ana, bo = pupil_at(link, "Ana"), pupil_at(link, "Bo")
    ana.sees(not_started="You have a seat. The game begins when the host starts it.")
    expect(ana.find("#clue, .key")).to_have_count(0)
    teacher.button("Start with 2 pupils").click()
    expect(ana.find(".key").nth(1)).to_have_text("á")
    first = WORDS[ana.find("#clue").inner_text()]
    ana.guess(first.upper())
    ana.play("Next word")
    second = WORDS[ana.find("#clue").inner_text()]
    ana.guess(second)
    bo.guess(first.translate(str.maketrans("áé", "ae")))
    bo.is_told("You Lost")
    [third] = {*WORDS.values()} - {first, second}
    ana.play("Next word")
    ana.play(third[0])
    bo.button("Invite").click()
    bo.button("Copy the link").click()
    expect(bo.button("Copy the link")).to_have_text("Copied")

    teacher.page.get_by_role("link", name="Back").click()
    expect(teacher.button("Unlock the table")).to_be_visible()
    teacher.button("Close the table").click()
    teacher.play("Close it")
    expect(ana.find("#finished-words li").last).to_have_text(f"{third} (not counted)")
    ana.sees(wins="2", losses="0")
    teacher.page.get_by_role("heading", name="Results").click()
    expect(cells(teacher, "by-seat")).to_have_text(
        [*["Ana", "2 of 3", "0", "", third], *["Bo", "0 of 3", "1", first, f"{second}, {third}"]]
    )
    expect(cells(teacher, "by-word")).to_have_text(
        [
            *[first, "1 of 2", "0.5", "Bo", ""],
            *[second, "1 of 1", "0", "", "Bo"],
            *[third, "", "", "", "everyone"],
        ]
    )


def bars(visitor):
    return [bar.get_attribute("aria-label") for bar in visitor.find("#class-bars li").all()]


def test_a_probability_lesson_charts_every_roll_and_saves_them(teacher, pupil_at, school):
    teacher.open("over-under")
    teacher.page.get_by_text("Choices for friends or a class").click()
    teacher.field("Rounds for each pupil").fill("20")
    teacher.button("Give to a class").click()
    link = teacher.find(".table-link").inner_text()
    teacher.sees(class_count="0 rolls")

    teacher.button("Start").click()
    teacher.sees(error="Nobody has sat down yet, and Start locks the table.")

    ana = pupil_at(link, "Ana")
    sessions = "/v1/games/over-under/sessions"
    bo = answer(school.http.post(sessions, json={"table": link[-10:], "name": "Bo"}), 201)["id"]
    teacher.button("Start with 2 pupils").click()
    ana.field("Stake ($)").fill("1")
    for played in range(20):
        ana.sees(rounds_played=f"{played} of 20 rounds played")
        ana.bet("over")
    expect(ana.find("#rounds-played")).to_be_visible()
    ana.sees(summary_title="You have played all 20 rounds")
    expect(ana.button("Sit down again")).to_have_count(0)
    ana.button("Check every draw").click()
    expect(ana.find("#verdict")).to_contain_text("✓")
    teacher.sees(class_count="20 rolls")

    for _ in range(16):
        answer(school.http.post(f"{sessions}/{bo}/rolls", json={"bet": "over", "amount": 1}))
    teacher.sees(class_count="36 rolls")

    with teacher.page.expect_download() as saved:
        teacher.button("Download every roll").click()
    rolls = list(csv.DictReader(saved.value.path().read_text("utf-8-sig").splitlines()))
    assert [row["name"] for row in rolls] == ["Ana"] * 20 + ["Bo"] * 16
    totals = Counter(int(row["result.total"]) for row in rolls)
    assert bars(teacher) == [
        f"{total}: {totals[total]}, and {6 - abs(7 - total)} expected" for total in range(2, 13)
    ]

    teacher.button("Remove Bo").click()
    teacher.button("Remove").click()
    teacher.sees(class_count="20 rolls")
    teacher.page.get_by_role("link", name="Projector view").click()
    expect(teacher.find(".projector #class-bars")).to_be_in_viewport(ratio=1)
    teacher.sees(class_count="20 rolls")


@pytest.mark.parametrize(
    ("game", "options", "count"),
    [("roulette", {"wheel": "american"}, 38), ("craps", {}, 11), ("blackjack", {}, 0)],
)
def test_each_game_charts_its_own_outcomes_if_a_draw_stands_alone(visitor, game, options, count):
    visitor.open(SharedTable(visitor.api, game, play="apart", options=options).hosts_address)

    expect(visitor.find("#class-bars li")).to_have_count(count)
    expect(visitor.find("#error")).to_be_empty()


def test_a_bar_s_count_stays_with_its_bar_and_off_the_expected_line(visitor):
    dice = [[3, 4]] * 2 + [[4, 4]] * 3 + [[1, 1]] * 4 + [[3, 3]] * 6
    table = SharedTable(visitor.api, "over-under", dice, play="apart")
    move = table.seat("Ann")
    for _ in dice:
        move("rolls", bet="over", amount=1)
    visitor.open(table.hosts_address)
    visitor.sees(class_count="15 rolls")

    def is_clear(total):
        parts = visitor.find("#class-bars li").nth(total - 2).locator("span, i, b")
        bar, line, count = (part.bounding_box() for part in parts.all())
        top, foot = count["y"], count["y"] + count["height"]
        touches_bar = bar["height"] and min(abs(top - bar["y"]), abs(foot - bar["y"])) < 4
        return touches_bar and (top > line["y"] or foot < bar["y"] < line["y"])

    visitor.until(lambda: all(map(is_clear, (2, 6, 7, 8))))
