import socket


def free_port() -> int:
    """It is left in TIME_WAIT, so that Linux hands it to nobody else while a server starts."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port: int = probe.getsockname()[1]
        with socket.create_connection(("127.0.0.1", port)):
            probe.accept()[0].close()
        return port
