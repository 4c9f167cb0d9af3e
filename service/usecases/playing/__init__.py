"""Making a move and reading a session, whether it is one's own or a seat at a table."""
