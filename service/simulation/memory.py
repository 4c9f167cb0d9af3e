"""What a bettor has said, kept because a plan meets the same layouts again and again."""

from collections.abc import Hashable

from service.simulation.bettors import AnyBettor, Effect, Order, Stakes, Together
from service.simulation.skips import Skips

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
