"""The client's methods for a bot's groups. They need the operator key."""

from service.client.connection import Connection


class GroupCalls:
    connection: Connection
