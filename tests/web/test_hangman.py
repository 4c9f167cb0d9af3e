import pytest
from playwright.sync_api import expect

SHARE_DRAWN = """() => {
  const strokes = [...document.querySelectorAll(".strokes path")];
  const hidden = strokes.map((path) => getComputedStyle(path).strokeDashoffset.match(/[\\d.]+/)[0]);
  return 1 - hidden.reduce((sum, share) => sum + Number(share), 0) / strokes.length;
}"""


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
    visitor.guess("Й")
    visitor.find("body").dispatch_event("keydown", {"key": "к"})
    visitor.sees(word="йк")
    visitor.excuse(422)
    visitor.guess("кот")
    expect(visitor.find("#error")).to_contain_text("a whole word of 8 letters")
    visitor.guess("белый кит")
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
    visitor.upload("numbers.txt", b"123\n")
    expect(visitor.find("#error")).not_to_be_empty()

    visitor.upload("<img src=x>.txt", b"Week 3:\notter\n<b>bold</b>\n")
    report = visitor.find("#upload-report")
    expect(report).to_contain_text("“<img src=x>.txt” is ready to play, with 1 word.")
    expect(report.locator(".problems li")).to_contain_text(
        ['Line 1: "Week 3:"', 'Line 3: "<b>bold</b>"']
    )
    expect(report.locator("img, b")).to_have_count(0)
    visitor.button("Play").click()
    visitor.guess("otter")
    visitor.sees(wins="1")


def test_an_upload_is_previewed_and_read_again_as_the_teacher_chooses(visitor):
    visitor.open("hangman")
    visitor.excuse(422)
    visitor.upload("звери.csv", "кот;cat\r\nёж;<i>hedgehog</i>\r\n".encode("cp1251"))
    expect(visitor.find("#upload-report")).to_contain_text("Which language")
    visitor.field("Language").select_option("ru")
    expect(visitor.find("#preview li")).to_have_text(["кот cat", "ёж <i>hedgehog</i>"])
    replaced = visitor.field("Word list").input_value()
    visitor.field("Encoding").select_option("Cyrillic")
    expect(visitor.find("#curl")).to_contain_text("encoding=windows-1251")
    expect(visitor.find(".warnings li")).to_have_count(0)
    visitor.until(lambda: visitor.api.get(f"/v1/word-lists/{replaced}").status_code == 404)
    expect(visitor.find("optgroup[label='Your lists'] option")).to_have_text(
        ["звери.csv (2 words, Russian)"]
    )

    visitor.button("Play").click()
    expect(visitor.find(".key")).to_have_text(list("абвгдежзийклмнопрстуфхцчшщъыьэюя"))
    visitor.sees(words_left="1 word to come")
    words = {"cat": "кот", "<i>hedgehog</i>": "ёж"}
    first = words.pop(visitor.find("#clue").inner_text())
    visitor.guess(first)
    visitor.play("Next word")
    [(clue, second)] = words.items()
    visitor.sees(clue=clue, words_left="Last word")
    for letter in "абвгдзилмн":
        visitor.play(letter)
    expect(visitor.find("#end-of-list")).to_be_focused()
    expect(visitor.find("#end-of-list p")).to_have_text("You found 1 of 2 words.")
    expect(visitor.find("#end-of-list li")).to_have_text([f"✓ {first}", f"✗ {second}"])
    expect(visitor.button("Next word")).to_have_count(0)


def test_three_columns_are_shown_with_a_question_and_no_other_list_is_played_meanwhile(visitor):
    visitor.open("hangman")
    visitor.excuse(422)
    visitor.upload("nouns.csv", b"m,perro,dog\nf,casa,house\n")
    expect(visitor.find("#upload-report")).to_contain_text("Which column has the words?")
    expect(visitor.find("#error")).to_be_empty()
    expect(visitor.find("#file-grid tbody td")).to_have_count(6)
    expect(visitor.find("#file-grid [data-role=word]")).to_have_count(0)
    visitor.button("Play").click()
    expect(visitor.find("#error")).to_contain_text("nothing was started")

    visitor.field("Words in column B").check()
    visitor.field("Clues in column C").check()
    expect(visitor.find("#preview li")).to_have_text(["perro dog", "casa house"])
    visitor.field("Show clues").uncheck()
    visitor.field("Language").select_option("es")
    expect(visitor.find("optgroup[label='Your lists'] option")).to_have_text(
        ["nouns.csv (2 words, Spanish)"]
    )
    visitor.button("Play").click()
    visitor.sees(words_left="1 word to come")
    assert visitor.session()["options"]["clues"] is False


def test_an_upload_outlives_its_tab_until_it_is_deleted(visit):
    first, second = visit(), visit()
    first.open("hangman")
    first.upload("week.txt", b"otter\nseal\n")
    expect(first.find("#preview li")).to_have_text(["otter", "seal"])
    second.open("hangman")
    [id] = second.field("Word list").select_option(label="week.txt (2 words)")
    second.button("Delete this list").click()
    second.button("Delete").click()
    expect(second.field("Word list")).to_have_value("english")
    assert second.api.get(f"/v1/word-lists/{id}").status_code == 404


def test_each_language_is_played_by_its_own_letters(visitor):
    visitor.sit("hangman", ["ılık"], options={"language": "tr"})
    visitor.page.keyboard.press("I")
    visitor.sees(word="ıı")

    visitor.sit("hangman", ["שָׁלוֹם"], options={"language": "he"})
    expect(visitor.find(".tile")).to_have_count(4)
    first, *_, last = (tile.bounding_box()["x"] for tile in visitor.find(".tile").all())
    assert first > last

    visitor.sit("hangman", ["사과"], options={"language": "ko"})
    expect(visitor.find(".key")).to_have_count(0)
    visitor.guess("과")
    visitor.sees(word="과")


def test_a_word_given_up_is_among_your_words_and_a_finished_one_only_once(visitor):
    visitor.sit("hangman", ["cat"])
    visitor.guess("z")
    visitor.play("Quit")
    visitor.sees(finished_words="✗ cat")
    visitor.page.reload()
    visitor.sees(finished_words="✗ cat")

    visitor.sit("hangman", ["cat"])
    visitor.guess("cat")
    visitor.play("Quit")
    visitor.sees(finished_words="✓ cat")


def test_a_script_that_runs_out_goes_on_with_fair_words(visitor):
    visitor.sit("hangman", ["quokka"])
    visitor.guess("quokka")
    visitor.excuse(409)
    visitor.button("Next word").click()
    visitor.is_told("Welcome to hangman")
    assert visitor.session()["chance"]["mode"] == "fair"
