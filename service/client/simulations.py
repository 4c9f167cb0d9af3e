"""The client's methods for betting plans."""

from typing import Any
from urllib.parse import quote

from pydantic import BaseModel

from service.client.connection import Connection, Data, read
from service.schemas.plans import ExactAnswer, NamedSystem, Simulation, Strategy


class SimulationCalls:
    connection: Connection

    def simulate(self, plan: Data) -> Simulation:
        return read(Simulation, self.connection.send("POST", "/v1/simulations", _as_given(plan)))

    def solve(self, plan: Data) -> ExactAnswer:
        """The exact answer, for a plan with no `runs`, `seed` or `outcomes`."""
        answer = self.connection.send("POST", "/v1/simulations/exact", _as_given(plan))
        return read(ExactAnswer, answer)

    def systems(self, game: str, *, unit: int | None = None) -> list[NamedSystem[Strategy[Any]]]:
        """A game's named systems. Each one's `strategy` can go into a plan as it is.

        They are written for a basic bet of 10. For a $15 table, scale them with `unit=15`.
        """
        answer = self.connection.get(f"/v1/games/{quote(game, safe='')}/systems", unit=unit)
        systems: list[NamedSystem[Strategy[Any]]] = read(
            self.connection.models.system_list, answer
        ).items
        return systems


def _as_given(plan: Data) -> Data:
    """Without a model's default for `runs`, which a scripted or exact plan may not have."""
    if isinstance(plan, BaseModel) and "runs" not in plan.model_fields_set:
        return plan.model_dump(exclude_none=True, exclude={"runs"})
    return plan
