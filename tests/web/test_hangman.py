import pytest
from playwright.sync_api import expect

SHARE_DRAWN = """() => {
  const strokes = [...document.querySelectorAll(".strokes path")];
  const hidden = strokes.map((path) => getComputedStyle(path).strokeDashoffset.match(/[\\d.]+/)[0]);
  return 1 - hidden.reduce((sum, share) => sum + Number(share), 0) / strokes.length;
}"""


def guess(visitor, text):
    visitor.field("The word, or any letter").fill(text)
    visitor.play("Guess")


def upload(visitor, name, content):
    file = {"name": name, "mimeType": "text/plain", "buffer": content}
    visitor.field("A text or CSV file").set_input_files(file)


def test_a_word_is_won_with_both_keyboards_and_the_next_is_drawn(visitor):
    visitor.sit("hangman", ["cat", "horse"])
    visitor.play("c")
    expect(visitor.find(".tile")).to_have_text(["c", "", ""])
    visitor.page.keyboard.press("Control+b")
    visitor.page.keyboard.type("zZcAt")
    visitor.is_told("Congratulations! You won")
    visitor.sees(turns="6 turns left of 10", wins="1", finished_words="✓ cat")
    expect(visitor.button("z, wrong")).to_be_disabled()
    expect(visitor.button("Next word")).to_be_focused()
    visitor.page.keyboard.press("Enter")
    expect(visitor.find(".tile.blank")).to_have_count(5)
    expect(visitor.button("a")).to_be_focused()


@pytest.mark.parametrize(("options", "turns"), [({}, 10), ({"lives": 3}, 3)])
def test_the_gallows_keeps_step_with_the_turns_and_a_loss_shows_the_word(visitor, options, turns):
    visitor.sit("hangman", ["cat"], options=options)
    for used, letter in enumerate("bdefghijkl"[:turns]):
        assert visitor.page.evaluate(SHARE_DRAWN) == pytest.approx(used / turns, abs=0.001)
        visitor.play(letter)
    assert visitor.page.evaluate(SHARE_DRAWN) == 1
    visitor.is_told("Game Over! You Lost! Hangman")
    expect(visitor.find(".tile.missed")).to_have_text(["c", "a", "t"])


def test_other_scripts_and_whole_words_can_be_guessed(visitor):
    visitor.sit("hangman", ["белый кит"])
    guess(visitor, "Й")
    visitor.find("body").dispatch_event("keydown", {"key": "к"})
    visitor.sees(word="йк")
    visitor.excuse(422)
    guess(visitor, "кот")
    expect(visitor.find("#error")).to_contain_text("a whole word of 8 letters")
    guess(visitor, "белый кит")
    visitor.sees(wins="1", turns="10 turns left of 13", error="")


def test_typing_in_the_box_or_after_leaving_guesses_nothing(visitor):
    sitting = visitor.sit("hangman", ["cat"])
    visitor.field("The word, or any letter").press_sequentially("dog")
    visitor.play("Guess")
    visitor.open("craps")
    visitor.page.keyboard.type("c")
    visitor.button("Play").click()
    visitor.sees(balance="$500")
    assert sitting.get()["state"]["guessed"] == ["dog"]


def test_a_list_and_lives_can_be_chosen(visitor):
    visitor.open("hangman")
    visitor.field("Word list").select_option("animals")
    visitor.field("Lives").fill("6")
    visitor.button("Play").click()
    visitor.sees(turns="6 lives left of 6")
    assert visitor.session()["options"]["word_list"] == "animals"


def test_an_uploaded_list_reports_its_skipped_lines_as_text_and_is_played(visitor):
    visitor.open("hangman")
    visitor.excuse(422)
    upload(visitor, "numbers.txt", b"123\n")
    expect(visitor.find("#error")).not_to_be_empty()

    upload(visitor, "<img src=x>.txt", b"Week 3:\notter\n<b>bold</b>\n")
    report = visitor.find("#upload-report")
    expect(report).to_contain_text("“<img src=x>.txt” is ready to play, with 1 word. Skipped 2")
    expect(report.locator("li")).to_contain_text(['Line 1: "Week 3:"', 'Line 3: "<b>bold</b>"'])
    expect(report.locator("img, b")).to_have_count(0)
    visitor.button("Play").click()
    guess(visitor, "otter")
    visitor.sees(wins="1")


def test_a_word_set_for_a_friend_travels_in_a_link_that_does_not_hold_it(visit):
    setter, friend = visit(), visit()
    setter.open("hangman")
    setter.field("Secret word").fill("quokka")
    setter.button("Make a link").click()
    link = setter.find("#friend-link").inner_text()
    assert "quokka" not in link

    friend.page.goto(link)
    expect(friend.find(".tile.blank")).to_have_count(6)
    assert "quokka" not in friend.page.content()
    guess(friend, "quokka")
    friend.sees(wins="1")

    friend.excuse(409)
    friend.button("Next word").click()
    friend.is_told("Welcome to hangman")
    assert friend.session()["chance"]["mode"] == "fair"
