"""The games by keyboard alone, in Chromium and in Firefox."""

import json
import time

import pytest

from tests.support.play import Sitting
from tests.support.tools import program
from tests.web.firefox import running_firefox

FOCUS = """(({ ariaLabel, labels, textContent }) =>
  ariaLabel ?? labels?.[0]?.textContent ?? textContent)(document.activeElement)"""
STAKE = "document.querySelector('[name=amount]').value"


class Typist:
    def __init__(self, page, server):
        self.page, self.server = page, server

    def sit(self, game, outcomes, **body):
        sitting = Sitting(self.server.http, game, outcomes, **body)
        address = f"{self.server.url}/#{game}/{sitting.opened['id']}"
        self.page.goto(address)
        self.finds("document.querySelector('#curl').textContent", sitting.opened["id"])
        self.finds("String(document.querySelector('#view:not([inert]) #message'))", "Paragraph")
        return sitting

    def press(self, *keys):
        """Each key waits until the page has dealt with the one before."""
        for key in keys:
            self.page.keyboard.press(key)
            self.finds("String(document.querySelector('.busy'))", "null")

    def tab_to(self, name):
        for _ in range(30):
            self.press("Tab")
            if self.page.evaluate(FOCUS).startswith(name):
                return
        pytest.fail(f"Tab never reached {name}.")

    def finds(self, expression, text):
        deadline = time.monotonic() + 15
        while text not in (found := self.page.evaluate(expression) or ""):
            assert time.monotonic() < deadline, f"{expression} gives {found!r}."
            time.sleep(0.02)

    def sees(self, **texts):
        for id, text in texts.items():
            self.finds(f"document.getElementById({json.dumps(id)})?.textContent", text)


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    with running_firefox(program("firefox-esr"), tmp_path_factory.mktemp("firefox")) as firefox:
        yield firefox


@pytest.fixture(params=["chromium", "firefox"])
def typist(request, server):
    if request.param == "firefox":
        return Typist(request.getfixturevalue("firefox"), server)
    return Typist(request.getfixturevalue("visitor").page, server)


def test_simple_roulette_plays_by_the_keys_that_it_names(typist):
    sitting = typist.sit("simple-roulette", [2, 1, 0])
    typist.press("e", "Shift+O", "z")
    typist.sees(balance="$160")
    assert [move["request"]["bet"] for move in sitting.moves()] == ["even", "odd", "zero"]


def test_over_under_takes_its_letters_from_the_stakes_box_without_typing_them(typist):
    typist.sit("over-under", [[1, 1], [6, 6], [3, 4]])
    typist.tab_to("Stake ($)")
    typist.press("1", "0", "u", "o", "s")
    typist.sees(balance="$160")
    assert typist.page.evaluate(STAKE) == "10"


def test_slots_spins_by_enter_and_by_its_letter(typist):
    typist.sit("slots", [["🍒", "🔔", "🍒"]] * 3)
    typist.tab_to("Stake ($)")
    typist.press("7", "Enter", "s", "s")
    typist.sees(balance="$121")


def test_blackjack_plays_by_its_letters(typist):
    typist.sit("blackjack", ["8H", "6D", "8S", "TC", "3H", "2S", "TH", "9D", "KD"])
    typist.tab_to("Stake ($)")
    typist.press("2", "0", "n", "t")
    typist.sees(advice="The best move is to split.")
    typist.press("p", "d", "h", "s")
    typist.sees(balance="$160")
    assert typist.page.evaluate(STAKE) == "20"


def test_roulette_is_played_by_tab_and_the_arrows(typist):
    typist.sit("roulette", [2])
    typist.tab_to("Straight 0")
    typist.press("ArrowRight", "ArrowRight", "Space")
    typist.finds(FOCUS, "Straight 2, $5")
    typist.finds("getComputedStyle(document.activeElement).outlineStyle", "solid")
    typist.tab_to("Spin")
    typist.press("Enter")
    typist.sees(message="You win $175")
    typist.finds(FOCUS, "Spin")


def test_escape_answers_a_question_with_no(typist):
    sitting = typist.sit("blackjack", ["8H", "6D", "8S", "TC"])
    typist.press("n")
    typist.tab_to("Quit")
    typist.press("Enter")
    typist.sees(question="you lose the $10")
    typist.press("Escape")
    typist.finds("String(document.querySelector('dialog'))", "null")
    assert sitting.get()["status"] == "active"


def test_hangman_takes_letters_but_not_shortcuts(typist):
    sitting = typist.sit("hangman", ["cat", "horse"])
    typist.press("Control+e", "z", "c", "Shift+A", "t")
    typist.sees(message="You won")
    assert len(sitting.moves()) == 4
    typist.finds(FOCUS, "Next word")
    typist.press("Enter")
    typist.finds("String(document.querySelectorAll('.tile.blank').length)", "5")
