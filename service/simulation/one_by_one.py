"""Playing runs one at a time. This loop is what a run means: the other two ways must agree."""

from collections.abc import Hashable, Iterator

from service.domain.game import Outcome
from service.simulation.bettors import AnyBettor, Effect, Order, Stakes
from service.simulation.plan import Ending, Plan
from service.simulation.results import Results, Run

# How many answers of the bettor are kept before all are forgotten.
_REMEMBERED = 120_000


class _Node:
    """A layout, linked to those that have followed it."""

    __slots__ = ("draws", "due", "layout", "order", "with_bets")

    def __init__(self, layout: Hashable, kinds: int) -> None:
        self.layout = layout
        self.order: Order | None = None
        # The bets due and the layout with them up, if that does not depend on the chips.
        self.due: tuple[Stakes | None, _Node] | None = None
        self.with_bets: dict[Hashable, _Node] = {}
        self.draws: list[tuple[Effect, _Node] | None] = [None] * kinds


class _Memory:
    """What the bettor has said, kept because a plan meets the same layouts again and again."""

    def __init__(self, bettor: AnyBettor) -> None:
        self._bettor = bettor
        self._kinds = max(bettor.kinds) + 1
        self._nodes: dict[Hashable, _Node] = {}
        self._answers = 0

    def node(self, layout: Hashable) -> _Node:
        if (node := self._nodes.get(layout)) is None:
            node = self._nodes[layout] = _Node(layout, self._kinds)
            self._answers += 1
        return node

    def due(self, node: _Node, chips: list[int]) -> tuple[Stakes | None, _Node]:
        bettor = self._bettor
        order = node.order = node.order or bettor.order(node.layout)
        ready: _Node | None = node
        stakes = bettor.stakes(order, chips) if order else None
        if stakes and (ready := node.with_bets.get(stakes.adds)) is None:
            ready = node.with_bets[stakes.adds] = self.node(bettor.with_bets(node.layout, stakes))
        due = stakes, ready or node
        if not (order and order.backed):
            node.due = due
        return due

    def after(self, node: _Node, kind: int) -> tuple[Effect, _Node]:
        self._answers += 1
        if self._answers > _REMEMBERED:
            self._forget()
        effect, layout = self._bettor.after(node.layout, kind)
        answer = node.draws[kind] = effect, self.node(layout)
        return answer

    def _forget(self) -> None:
        for node in self._nodes.values():
            # Unlinked, they are freed now and not when the garbage collector comes round.
            node.due, node.with_bets, node.draws = None, {}, [None] * self._kinds
        self._nodes.clear()
        self._answers = 0


class OneByOne:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._memory = _Memory(plan.bettor)
        self._marks = plan.marks()[1:]

    def play(self, luck: Iterator[int], results: Results, index: int) -> None:
        """Play one run on these kinds of draw, and record it at `index`."""
        plan, memory, trace = self._plan, self._memory, results.trace
        bankroll, progression = plan.bankroll, plan.progression
        floor, ceiling = -plan.stop_loss, plan.stop_win
        node, chips = memory.node(plan.bettor.start), [0] * plan.bettor.slots
        step = progression.start if progression else None
        multiplier = progression.multiplier(step) if progression else 1
        rounds = profit = riding = staked = before_round = peak = drawdown = 0
        outcomes: dict[Outcome, int] = {"win": 0, "lose": 0, "push": 0}
        marks, at_marks = iter(self._marks), []
        mark, ending = next(marks), Ending.ROUNDS

        for kind in luck:
            stakes, ready = node.due or memory.due(node, chips)
            if stakes:
                if times := stakes.cut(multiplier, bankroll + profit - riding):
                    riding += stakes.put_up(times, chips)
                    node = ready
                elif not riding:
                    ending = Ending.RUINED
                    break

            effect, node = node.draws[kind] or memory.after(node, kind)
            if effect.settled or effect.emptied or effect.moved:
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
        for outcome, count in outcomes.items():
            results.outcomes[outcome] += count
        if results.bands and index < len(results.bands[0]):
            at_marks += [profit] * (len(results.bands) - len(at_marks))
            for band, at_mark in zip(results.bands, at_marks, strict=False):
                band[index] = at_mark

    def _roll_on(self, node: _Node, chips: list[int], luck: Iterator[int]) -> tuple[int, int]:
        """Settle what is still on the table. Gives the profit, and the chips that were settled."""
        memory, profit, staked = self._memory, 0, 0
        node = memory.node(self._plan.bettor.closed(node.layout))
        while any(chips):
            kind = next(luck)
            effect, node = node.draws[kind] or memory.after(node, kind)
            net, settled, _ = effect.apply(chips)
            profit += net
            staked += settled
        return profit, staked
