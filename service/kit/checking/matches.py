"""Playing random matches, with every number of sides."""

from collections.abc import Iterator
from itertools import cycle, islice
from random import Random
from typing import cast

from pydantic_core import to_json

from service.domain.game import Choice
from service.domain.match import AUTOPLAY, MAX_MOVES_IN_A_ROW, Contest, Seated, SeededMatch
from service.domain.refusal import Refusal
from service.kit import guard
from service.kit.checking.fitting import WORDS, adapter_of, check_fits, check_storage, must
from service.kit.checking.solo import Moves
from service.kit.mistakes import GameError
from service.kit.spec import AnySpec


class MatchWalk:
    def __init__(self, spec: AnySpec, options: str, seed: int) -> None:
        self.where = "at the start"
        self._spec, self._options, self._seed = spec, options, seed
        self._random = Random(seed)
        # As in `SoloWalk`. The seed decides every move, so only their number matters.
        self.moves: list[tuple[str, bytes | None]] = []
        self.shown: list[bytes] = []
        self._view = adapter_of(spec.session, "state")
        self._result = adapter_of(spec.past_move, "result")

    def play(self, moves: int) -> None:
        for sides, match in self._matches():
            for shown in match:
                self.moves.append(("", None))
                self.shown.append(shown)
            if sides == self._rules.max_sides and len(self.moves) >= moves:
                return

    def replay(self, moves: Moves) -> Iterator[bytes]:
        return islice((shown for _, match in self._matches() for shown in match), len(moves))

    def _matches(self) -> Iterator[tuple[int, Iterator[bytes]]]:
        self._setup = setup = self._spec.setup(self._options)
        assert setup.match, "This walk is for matches."
        self._rules = rules = setup.match
        self._twin = guard.guarded(cast(type[Seated], self._spec.rules), **setup.options).match
        for number, sides in enumerate(cycle(range(rules.min_sides, rules.max_sides + 1))):
            luck = SeededMatch(f"check {self._seed} {number}", 0, lambda pool: WORDS)
            yield sides, self._play_one(sides, luck)

    def _play_one(self, sides: int, luck: SeededMatch) -> Iterator[bytes]:
        self.where = f"starting a match of {sides}"
        contest = Contest.begun(self._rules, sides, luck.for_start())
        must(self._twin.start(sides, luck.for_start()) == contest.state, _DIFFERS)
        yield self._check_state(contest)
        while not contest.ending:
            side, number = self._random.choice(contest.progress.to_move), contest.progress.moves
            self.where = f"in a match of {sides}, move {number + 1} from {contest.state!r}"
            move = contest.chosen_for(side, luck.for_move(number, AUTOPLAY))
            if (choices := contest.choices(side)) and self._random.random() < 0.5:
                move = self._random.choice(choices)
            self.where = f"{self.where}, as side {side} plays {move!r}"
            self._check_move(contest, side, move, luck)
            yield to_json(move.listed()) + self._check_state(contest)
        must(not contest.ending.void, f"the match is void, because {contest.ending.void}.")

    def _check_move(self, contest: Contest, side: int, move: Choice, luck: SeededMatch) -> None:
        setup, state, number = self._setup, contest.state, contest.progress.moves
        stored = setup.dump_state(state)
        try:
            step, _ = contest.play(side, move, luck.for_move(number))
        except Refusal as refusal:
            raise GameError(f"`apply` refuses a move that was offered ({refusal}).") from None
        must(
            setup.dump_state(state) == stored,
            "`apply` changes the state that it is given. Make a new one instead.",
        )
        again = self._twin.apply(
            setup.load_state(stored), side, move.action(), luck.for_move(number)
        )
        must(again == step, _DIFFERS)
        must(not contest.progress.out, f"a side makes {MAX_MOVES_IN_A_ROW:,} moves in a row.")
        check_fits(self._result, step.result, "`result`")

    def _check_state(self, contest: Contest) -> bytes:
        """Gives what a watcher is shown."""
        check_storage(self._setup, contest.state)
        for side in (*range(contest.progress.sides), None):
            check_fits(self._view, seen := self._rules.view(contest.state, side), "`view`")
        for side in contest.progress.to_move:
            self._setup.check_offer(contest.choices(side) or (), contest.actions(side))
        return to_json(seen)


_DIFFERS = "a replay differs. Draw only from `chance`, and keep nothing outside the state."
