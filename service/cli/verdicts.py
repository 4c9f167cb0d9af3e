"""What the checks of sessions and of tables share."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from service.cli.failure import Failure
from service.client import Parlour
from service.domain.chance import Pool, WordSource
from service.domain.game import Json
from service.domain.refusal import listing
from service.domain.words.lists import BUILT_IN
from service.kit.spec import AnySpec
from service.usecases.core.stored_words import built_in, built_in_words


class Verdict(NamedTuple):
    agrees: bool
    text: str


def cannot(why: str) -> Failure:
    return Failure(f"This cannot be verified: {why}.")


def differs(difference: str, spec: AnySpec, options: Json) -> Verdict:
    """A difference proves nothing if the game had rules that this release does not know."""
    if unknown := sorted(options.keys() - spec.options.model_fields.keys()):
        raise cannot(f"this release of Parlour does not know its {listing(unknown, 'and')}")
    if not spec.is_built_in:
        difference += (
            f" The rules may have changed since this was played. Try the version of {spec.file} "
            "that was being served then."
        )
    return Verdict(False, difference)


def words_from(parlour: Parlour) -> WordSource:
    @cache
    def words(pool: Pool) -> Sequence[str]:
        if pool.word_list not in BUILT_IN:
            raise cannot("its words came from an uploaded list, which is never shown")
        if parlour.word_list(pool.word_list).sha256 != built_in(pool.word_list).sha256:
            raise cannot("the server's word list is not the one in this release")
        return built_in_words(pool)

    return words
