"""Several people at one game. A seat is a session, and the table is its lock."""
