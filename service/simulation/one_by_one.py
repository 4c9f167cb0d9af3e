"""Playing runs one at a time. This loop is what a run means: the other two ways must agree."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence

from service.domain.game import Outcome
from service.simulation.bettors import AnyBettor, Effect, Order, Skips, Stakes, Together
from service.simulation.plan import Ending, Plan
from service.simulation.results import Results, Run

# How many layouts and draws are kept before all are forgotten.
_REMEMBERED = 120_000

# The bets that are due, the layout with them up, and the bets that the rules refused.
Due = tuple[Stakes | None, "Node", Skips]


class Node:
    """A layout, linked to those that have followed it. Where a link is None, ask the memory."""

    __slots__ = ("draws", "due", "layout", "order", "with_bets")

    def __init__(self, layout: Hashable, kinds: int) -> None:
        self.layout = layout
        self.order: Order | None = None
        # This is kept only if it does not depend on the chips.
        self.due: Due | None = None
        self.with_bets: dict[Hashable, Node] = {}
        self.draws: list[tuple[Effect, Node] | None] = [None] * kinds


class Memory:
    """What a bettor has said, kept because a plan meets the same layouts again and again."""

    def __init__(self, bettor: AnyBettor) -> None:
        self._bettor = bettor
        self._kinds = max(bettor.kinds) + 1
        self._nodes: dict[Hashable, Node] = {}
        self._answers = 0

    def start(self) -> Node:
        return self._node(self._bettor.start)

    def due(self, node: Node, chips: list[int]) -> Due:
        bettor = self._bettor
        order = node.order = node.order or bettor.order(node.layout)
        ready: Node | None = node
        stakes = bettor.stakes(order, chips) if order else None
        refused = stakes.refused if stakes else ()
        if refused and stakes and not stakes.bets:
            stakes = None
        if stakes and (ready := node.with_bets.get(stakes.adds)) is None:
            ready = node.with_bets[stakes.adds] = self._node(bettor.with_bets(node.layout, stakes))
        due = stakes, ready or node, refused
        if not (order and order.backed):
            node.due = due
        return due

    def after(self, node: Node, kind: int) -> tuple[Effect, Node]:
        self._answers += self._bettor.weight
        if self._answers > _REMEMBERED:
            self._forget()
        effect, layout = self._bettor.after(node.layout, kind)
        answer = node.draws[kind] = effect, self._node(layout)
        return answer

    def closed(self, node: Node) -> Node:
        return self._node(self._bettor.closed(node.layout))

    def _node(self, layout: Hashable) -> Node:
        if (node := self._nodes.get(layout)) is None:
            node = self._nodes[layout] = Node(layout, self._kinds)
            self._answers += self._bettor.weight
        return node

    def _forget(self) -> None:
        for node in self._nodes.values():
            # Unlinked, they are freed now and not when the garbage collector comes round.
            node.due, node.with_bets, node.draws = None, {}, [None] * self._kinds
        self._nodes.clear()
        self._answers = 0


class MemoryOfParts(Memory):
    """For a plan whose layouts seldom come again, though those of its parts do.

    Its two nodes have no links, and stand for the parts before and after the bets due go up.
    """

    def __init__(self, bettor: AnyBettor) -> None:
        super().__init__(bettor)
        self._before, self._ready = Node(None, self._kinds), Node(None, self._kinds)
        self._parts: dict[Node, list[Node]] = {}

    def start(self) -> Node:
        self._parts[self._before] = [self._node(part) for part in self._bettor.parts()]
        return self._before

    def due(self, node: Node, chips: list[int]) -> Due:
        due, ready = [], []
        all_refused: Skips = ()
        for part in self._parts[node]:
            stakes, with_bets, refused = part.due or super().due(part, chips)
            ready.append(with_bets)
            if stakes:
                due.append(stakes)
            if refused:
                all_refused += refused
        self._parts[self._ready] = ready
        return Together.of(due) if due else None, self._ready, all_refused

    def after(self, node: Node, kind: int) -> tuple[Effect, Node]:
        whole, parts = Effect(None), []
        for part in self._parts[node]:
            effect, following = part.draws[kind] or super().after(part, kind)
            parts.append(following)
            if effect.touches_chips:
                whole.settled += effect.settled
                whole.emptied += effect.emptied
                whole.moved += effect.moved
                whole.uneven += effect.uneven
                whole.touches_chips = True
        whole.outcome = effect.outcome
        self._parts[self._before] = parts
        return whole, self._before

    def closed(self, node: Node) -> Node:
        self._parts[self._before] = list(map(super().closed, self._parts[node]))
        return self._before


class Diary(Memory):
    """For one run. It notes the layout and the chips that each draw finds."""

    def __init__(self, bettor: AnyBettor) -> None:
        super().__init__(bettor)
        self.tables: list[tuple[Hashable, Sequence[int]]] = []
        self._chips: list[int] = []

    def due(self, node: Node, chips: list[int]) -> Due:
        # A run keeps its chips in one list, and asks what is due before its first draw.
        self._chips = chips
        return super().due(node, chips)

    def after(self, node: Node, kind: int) -> tuple[Effect, Node]:
        self.tables.append((node.layout, tuple(self._chips)))
        answer = super().after(node, kind)
        # Without the link, the run asks again at every draw.
        node.draws[kind] = None
        return answer


class OneByOne:
    def __init__(self, plan: Plan, memory: Memory | None = None) -> None:
        self._plan = plan
        self._memory = memory or (MemoryOfParts if plan.bettor.sprawls else Memory)(plan.bettor)
        self._marks = plan.marks()[1:]

    def play(self, luck: Iterator[int], results: Results, index: int) -> None:
        """Play one run on these kinds of draw, and record it at `index`."""
        plan, memory, trace = self._plan, self._memory, results.trace
        bankroll, progression = plan.bankroll, plan.progression
        floor, ceiling = -plan.stop_loss, plan.stop_win
        node, chips = memory.start(), [0] * plan.bettor.slots
        step = progression.start if progression else None
        multiplier = progression.multiplier(step) if progression else 1
        rounds = profit = riding = staked = before_round = peak = drawdown = dip = 0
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
                    if riding - profit > dip:
                        dip = riding - profit
                elif not riding:
                    ending = Ending.SHORT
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
        if bankroll + profit < plan.bettor.first_bets:
            ending = Ending.RUINED

        drawdown = max(drawdown, peak - profit)
        results.record(index, Run(profit, rounds, staked, drawdown, dip, ending))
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
