"""Blackjack and slots in the terminal."""

import json


def play(run, game, outcomes, *lines):
    return run("play", game, "--outcomes", json.dumps(outcomes), typed="\n".join([*lines, ""]))


def test_blackjack_takes_letters_and_words_and_gives_a_hint_when_asked(run):
    cards = "8H 6D 8S TC 3H TS TH KD   AH 5D KS 6C"
    said = play(run, "blackjack", cards.split(), "500", "10", "?", "P", "double", "p", "s", "", "q")

    assert "Not enough money" in said
    assert "H hit   S stand   D double   P split   ? hint" in said
    assert said.count("The best move is to") == said.count("The best move is to split.") == 1
    assert "only two cards of equal value" in said
    assert "You win $30. You now have $130." in said
    assert "$145, after 2 wins and 0 losses" in said.splitlines()[-1]


def test_blackjack_asks_before_a_hand_is_given_up(run):
    said = play(run, "blackjack", ["TH", "9D", "6S", "7C"], "half", "q", "n", "q", "y")

    assert said.count("You would lose the chips") == 2
    assert said.splitlines()[-1].startswith("You give up the $50 on the table. You leave with $50")


def test_slots_asks_for_an_amount_and_enter_spins_again(run):
    said = play(run, "slots", [["🍋", "🍋", "🍋"], ["🍋", "🔔", "🍋"]], "3", "", "q")

    assert "The reels show 🍋 🍋 🍋. Three lemons pay 8:1. You win $24." in said
    assert "$121, after 1 win and 1 loss" in said.splitlines()[-1]
