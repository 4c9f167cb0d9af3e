"""The client's methods for betting plans."""

from service.client.connection import Connection, Data, read
from service.schemas.plans import Simulation


class SimulationCalls:
    connection: Connection

    def simulate(self, plan: Data) -> Simulation:
        return read(Simulation, self.connection.send("POST", "/v1/simulations", plan))
