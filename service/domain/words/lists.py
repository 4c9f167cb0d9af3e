"""Word lists: the built-in ones, and the part of any list that a pool picks."""

from collections.abc import Mapping

from service.domain.chance import Pool
from service.domain.game import Json
from service.domain.refusal import invalid
from service.domain.words.letters import MAX_ENTRY

BUILT_IN = {
    "english": "A large English dictionary, with American spellings.",
    "everyday": "English words that most adults know.",
    "common": "The most common English words.",
    "animals": "Animals of land, sea and air.",
    "food": "Things to eat and drink.",
    "countries": "Countries of the world.",
    "sports": "Sports and athletic events.",
}


def without_upload(options: Json) -> Json:
    """A table's options for all but its host. With a list's id, anyone could play through it."""
    is_upload = "word_list" in options and options["word_list"] not in BUILT_IN
    return options | {"word_list": "uploaded"} if is_upload else options


def positions(pool: Pool, count_by_length: Mapping[int, int]) -> range:
    """Where a pool's words are in their list. They lie together, since it is sorted by length."""
    low, high = pool.min_length or 1, pool.max_length or MAX_ENTRY
    first = sum(count for length, count in count_by_length.items() if length < low)
    stop = sum(count for length, count in count_by_length.items() if length <= high)
    if stop <= first:
        raise invalid(
            "/options",
            "`min_length` and `max_length` leave no word. This list's words have from "
            f"{min(count_by_length)} to {max(count_by_length)} letters; widen the range.",
            "out_of_range",
            f"This list's words have from {min(count_by_length)} to {max(count_by_length)} "
            "letters. Allow some of those lengths.",
            min=min(count_by_length),
            max=max(count_by_length),
        )
    return range(first, stop)
