"""Playing runs one at a time. This loop is what a run means: the other two ways must agree."""

from collections import defaultdict
from collections.abc import Iterator

from service.domain.game import Outcome
from service.simulation.memory import Memory, MemoryOfParts, Node
from service.simulation.plan import Ending, Plan
from service.simulation.results import Results, Run
from service.simulation.skips import Skips


class OneByOne:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._memory = (MemoryOfParts if plan.bettor.sprawls else Memory)(plan.bettor)
        self._marks = plan.marks()[1:]

    def play(self, luck: Iterator[int], results: Results, index: int) -> None:
        """Play one run on these kinds of draw, and record it at `index`."""
        plan, memory, trace = self._plan, self._memory, results.trace
        bankroll, progression = plan.bankroll, plan.progression
        floor, ceiling = -plan.stop_loss, plan.stop_win
        node, chips = memory.start(), [0] * plan.bettor.slots
        step = progression.start if progression else None
        multiplier = progression.multiplier(step) if progression else 1
        rounds = profit = riding = staked = before_round = peak = drawdown = 0
        outcomes: dict[Outcome, int] = {"win": 0, "lose": 0, "push": 0}
        skipped: dict[Skips, int] = defaultdict(int)
        marks, at_marks = iter(self._marks), []
        mark, ending = next(marks), Ending.ROUNDS

        for kind in luck:
            stakes, ready, refused = node.due or memory.due(node, chips)
            if stakes:
                if times := stakes.cut(multiplier, bankroll + profit - riding):
                    riding += stakes.put_up(times, chips)
                    node = ready
                elif not riding:
                    ending = Ending.RUINED
                    break
                else:
                    skipped[stakes.uncovered()] += 1
            if refused:
                skipped[refused] += 1

            effect, node = node.draws[kind] or memory.after(node, kind)
            if effect.touches_chips:
                net, settled, left = effect.apply(chips)
                profit += net
                staked += settled
                riding -= left
            if trace is not None:
                trace.append(profit)

            if outcome := effect.outcome:
                outcomes[outcome] += 1
                rounds += 1
                if profit > peak:
                    peak = profit
                elif peak - profit > drawdown:
                    drawdown = peak - profit
                if progression and profit != before_round:
                    step = progression.after(step, profit > before_round)
                    multiplier, before_round = progression.multiplier(step), profit
                if rounds == mark:
                    at_marks.append(profit)
                    if not (mark := next(marks, 0)):
                        break
            if not floor < profit < ceiling:
                break

        if not floor < profit < ceiling:
            ending = Ending.STOP_WIN if profit >= ceiling else Ending.STOP_LOSS
        if riding and plan.script is None:
            net, settled = self._roll_on(node, chips, luck)
            profit += net
            staked += settled
        if plan.is_broke(profit):
            ending = min(ending, Ending.RUINED)

        results.record(index, Run(profit, rounds, staked, max(drawdown, peak - profit), ending))
        results.record_bands(index, at_marks)
        for outcome, count in outcomes.items():
            results.outcomes[outcome] += count
        if skipped:
            results.skipped.add(skipped)

    def _roll_on(self, node: Node, chips: list[int], luck: Iterator[int]) -> tuple[int, int]:
        """Settle what is still on the table. Gives the profit, and the chips that were settled."""
        memory, profit, staked = self._memory, 0, 0
        node = memory.closed(node)
        while any(chips):
            kind = next(luck)
            effect, node = node.draws[kind] or memory.after(node, kind)
            net, settled, _ = effect.apply(chips)
            profit += net
            staked += settled
        return profit, staked
