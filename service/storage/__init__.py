"""Tables, queries and the writer. All SQL lives here, and runs on SQLite and PostgreSQL."""
