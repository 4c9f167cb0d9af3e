"""What can go wrong between a teacher's file and a class's table."""

from playwright.sync_api import expect

from tests.web.tables import SharedTable
from tests.web.visitor import NARROW

PETS = b"word,clue\ndog,barks\ncat,purrs\n"


def upload_pets(teacher):
    teacher.upload("pets.csv", PETS)
    expect(teacher.find(".upload:not([aria-busy]) #preview li")).to_have_count(2)
    return teacher.field("Word list").input_value()


def give_to_a_class(teacher):
    teacher.button("Give to a class").click()
    id = teacher.find("#table-id").text_content()
    return teacher.api.get(f"/v1/tables/{id}").json()


def own_lists(teacher):
    return teacher.find("optgroup[label='Your lists'] option")


def test_a_link_that_works_only_here_says_so_and_what_to_run(visitor):
    visitor.open(SharedTable(visitor.api, "hangman", play="apart").hosts_address)

    expect(visitor.find(".only-here")).to_contain_text("parlour serve --share")
    expect(visitor.find(".qr")).to_have_count(0)


def test_a_file_with_no_usable_entry_is_still_shown_to_point_at(visitor):
    visitor.open("hangman")
    visitor.excuse_all(422)
    visitor.upload("odd.txt", b"a1//otter//<b>swims</b>\nb2//heron//wades\n")
    expect(visitor.find("#file-grid tbody td").first).to_have_text("a1//otter//<b>swims</b>")
    visitor.field("Separator").fill("//")
    visitor.field("Separator").press("Enter")
    visitor.field("Words in column B").check()
    visitor.field("Clues in column C").check()
    expect(visitor.find("#preview li")).to_have_text(["otter <b>swims</b>", "heron wades"])
    expect(visitor.field("Clues in column C")).to_be_focused()
    visitor.field("No clues").check()
    expect(visitor.find("#preview li")).to_have_text(["otter", "heron"])


def test_a_class_that_is_given_a_list_while_it_is_read_gets_that_list(visitor):
    held = []
    visitor.open("hangman")
    visitor.page.route("**/v1/word-lists?*", lambda route: held.append(route))
    visitor.upload("pets.csv", PETS)
    visitor.until(lambda: held)
    visitor.button("Give to a class").click()
    held[0].continue_()

    table = visitor.api.get(f"/v1/tables/{visitor.find('#table-id').text_content()}").json()
    assert (table["options"]["word_list"], table["options"]["word_count"]) == ("uploaded", 2)


def test_no_table_opens_if_the_list_that_was_being_read_is_refused(visitor):
    held = []
    visitor.open("hangman")
    visitor.excuse(422)
    visitor.page.route("**/v1/word-lists?*", lambda route: held.append(route))
    visitor.upload("numbers.txt", b"1\n2\n")
    visitor.until(lambda: held)
    visitor.button("Give to a class").click()
    held[0].continue_()

    expect(visitor.find("#error")).to_contain_text("nothing was started")
    assert len(visitor.posts) == 1


def test_uploads_of_one_file_are_told_apart_and_the_choice_outlives_a_reload(visitor):
    visitor.open("hangman")
    first = upload_pets(visitor)
    visitor.upload("pets.csv", PETS)
    expect(own_lists(visitor)).to_have_text(
        ["pets.csv, upload 2 (2 words)", "pets.csv, upload 1 (2 words)"]
    )
    visitor.field("Word list").select_option(first)
    visitor.page.reload()

    expect(visitor.field("Word list")).to_have_value(first)
    expect(visitor.field("Words in a game")).to_have_value("2")
    give_to_a_class(visitor)
    visitor.open()
    expect(visitor.find(".my-tables a")).to_contain_text("Hangman, pets.csv, upload 1, ")


def test_a_list_that_a_class_is_playing_is_not_deleted_unawares(visit):
    uploading = visit()
    uploading.open("hangman")
    id = upload_pets(uploading)
    hosting = visit()
    hosting.open("hangman")
    table = give_to_a_class(hosting)
    assert table["options"]["word_list"] == "uploaded"

    uploading.page.bring_to_front()
    uploading.field("Language").select_option("en")
    expect(own_lists(uploading)).to_have_count(2)
    uploading.field("Word list").select_option(id)
    uploading.button("Delete this list").click()
    expect(uploading.find("#question")).to_contain_text(f"in use at 1 open table: {table['id']}")
    uploading.button("Cancel").click()
    assert uploading.api.get(f"/v1/word-lists/{id}").status_code == 200


def test_a_greek_word_for_a_friend_gets_greek_keys(visitor):
    visitor.open("hangman")
    visitor.field("Secret word").fill("γάτα")
    expect(visitor.field("Its alphabet")).to_have_value("el")
    visitor.button("Make a link").click()
    visitor.page.get_by_role("link", name="See how they do").click()
    visitor.field("Your name").fill("Ann")
    visitor.button("Sit down").click()

    expect(visitor.find(".key")).to_have_text(list("αβγδεζηθικλμνξοπρστυφχψω"))


def test_accents_that_count_have_keys_even_with_no_language(visitor):
    visitor.sit("hangman", ["papá"], options={"accents": "exact"})
    visitor.play("á")

    expect(visitor.find(".tile")).to_have_text(["", "", "", "á"])


def test_a_pupil_is_asked_before_quitting_and_cannot_start_the_words_again(visitor):
    table = SharedTable(visitor.api, "hangman", ["cat", "dog"], play="apart", unique_names=True)
    table.welcome(visitor, "Ann")
    visitor.button("Quit").click()
    visitor.button("Keep playing").click()
    visitor.guess("cat")
    visitor.button("Quit").click()
    visitor.play("Quit anyway")

    expect(visitor.find("#summary")).to_be_visible()
    expect(visitor.button("Sit down again")).to_have_count(0)
    visitor.button("Not you? Take another seat").click()
    visitor.excuse(409)
    visitor.field("Your name").fill("ANN")
    visitor.button("Sit down").click()
    expect(visitor.find("#error")).to_contain_text("has already played at this table")
    assert len(table.as_host("GET").json()["seats"]) == 1


def test_a_friend_gets_only_the_rules_on_the_friend_s_form_and_a_phone_shows_them(visit):
    visitor = visit(width=NARROW)
    visitor.open("hangman")
    visitor.field("Accents count").check()
    visitor.field("Lives").fill("1")

    def set_a_word():
        visitor.field("Secret word").fill("papá")
        visitor.field("Clue, if you like").fill("Mi papá")
        visitor.play("Make a link")
        return visitor.last_body()["options"]

    assert set_a_word().keys().isdisjoint({"accents", "lives"})
    visitor.field("Friends must get the accents right").check()
    visitor.field("Wrong guesses that end the game").fill("3")
    assert set_a_word().items() >= {"accents": "exact", "lives": 3}.items()
    visitor.page.get_by_role("link", name="See how they do").click()
    visitor.field("Your name").fill("Ann")
    visitor.button("Sit down").click()
    visitor.sees(clue="Mi ___", turns="3 lives left of 3")
    expect(visitor.find("#accents")).to_be_visible()


def test_a_kept_link_gives_a_list_back_to_a_browser_that_has_forgotten_it(visitor):
    visitor.open("hangman")
    id = upload_pets(visitor)
    link = visitor.find("#list-link").text_content()
    address, _, key = link.partition("&key=")
    assert address == f"{visitor.home}#hangman?list={id}"
    visitor.open()
    visitor.page.evaluate("localStorage.clear()")

    visitor.page.goto(link[:-1])
    visitor.sees(error="This link to a list is not right. It may have been cut short.")
    expect(own_lists(visitor)).to_have_count(0)
    visitor.page.goto(link)
    expect(visitor.field("Word list")).to_have_value(id)
    expect(visitor.field("Words in a game")).to_have_value("2")
    assert visitor.page.url == f"{visitor.home}#hangman"
    assert key not in visitor.find("body").inner_text()
    visitor.button("Delete this list").click()
    visitor.button("Delete").click()
    expect(own_lists(visitor)).to_have_count(0)
    assert visitor.api.get(f"/v1/word-lists/{id}").status_code == 404
