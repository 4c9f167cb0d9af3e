"""Rebuild the three SCOWL word lists and re-sort the themed ones."""

import argparse
import json
import re
from collections.abc import Iterable
from pathlib import Path

DATA = Path(__file__).resolve().parent
SCOWL_SIZES = {"english": 70, "everyday": 35, "common": 20}
THEMED = ("animals", "countries", "food", "sports")


def read_lines(path: Path) -> set[str]:
    return {line.strip() for line in path.read_text(encoding="utf-8").splitlines()} - {""}


def scowl_words(folder: Path, largest: int) -> set[str]:
    words: set[str] = set()
    for size in (10, 20, 35, 40, 50, 55, 60, 70):
        if size <= largest:
            for spelling in ("english", "american"):
                # Debian's files are UTF-8 and upstream's Latin-1; a-z is the same in both.
                text = (folder / f"{spelling}-words.{size}").read_text(encoding="latin-1")
                words.update(re.findall(r"^[a-z]{3,20}$", text, re.MULTILINE))
    return words


def flagged_words(node_modules: Path) -> set[str]:
    # cuss ships as JavaScript, one "word: rating" a line; 2 means "likely profane".
    cuss = (node_modules / "cuss" / "index.js").read_text(encoding="utf-8")
    naughty = (node_modules / "naughty-words" / "en.json").read_text(encoding="utf-8")
    return {*re.findall(r"^  ([a-z]+): 2,?$", cuss, re.MULTILINE), *json.loads(naughty)}


def inflections(word: str) -> set[str]:
    """The word and its regular forms. Most are not words, and so block nothing."""
    stems = {word, word + word[-1], word.removesuffix("e"), re.sub("y$", "i", word)}
    endings = ("es", "ed", "ing", "er", "ers", "est")
    return {word, word + "s"} | {stem + ending for stem in stems for ending in endings}


def blocked_words(node_modules: Path) -> set[str]:
    allowed = read_lines(DATA / "filter" / "allowed.txt")
    listed = flagged_words(node_modules) | read_lines(DATA / "filter" / "also_blocked.txt")
    # Allowing a listed word frees its inflections too; allowing an inflection frees only itself.
    return {form for word in listed - allowed for form in inflections(word)} - allowed


def write_list(name: str, entries: Iterable[str]) -> None:
    # The service relies on this order.
    ordered = sorted(entries, key=lambda entry: (sum(map(str.isalpha, entry)), entry))
    text = "".join(f"{entry}\n" for entry in ordered)
    (DATA / "words" / f"{name}.txt").write_text(text, encoding="utf-8", newline="\n")
    print(f"{name}: {len(ordered):,}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "npm", type=Path, help="where `npm install cuss@2.2.0 naughty-words@1.2.0` was run"
    )
    parser.add_argument(
        "--scowl",
        type=Path,
        default=Path("/usr/share/dict/scowl"),
        help="the folder of SCOWL 2020.12.07's lists (default: %(default)s)",
    )
    args = parser.parse_args()

    blocked = blocked_words(args.npm / "node_modules")
    for name, size in SCOWL_SIZES.items():
        write_list(name, scowl_words(args.scowl, size) - blocked)
    for name in THEMED:
        write_list(name, read_lines(DATA / "words" / f"{name}.txt"))


if __name__ == "__main__":
    main()
