"""More rows than there is time to make by playing."""

from sqlalchemy import NullPool, create_engine

from service.storage.engines import parse_url
from service.storage.schema import metadata


def copy_first_row(database_url: str, table: str, rows: int, **changed: str) -> None:
    """Adds copies numbered `i`, from 2 to `rows`. `changed` gives SQL for some of the columns."""
    columns = ", ".join(changed.get(each.name, each.name) for each in metadata.tables[table].c)
    with create_engine(parse_url(database_url), poolclass=NullPool).begin() as db:
        db.exec_driver_sql(
            f"INSERT INTO {table} "
            f"WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < {rows}) "
            f"SELECT {columns} FROM (SELECT * FROM {table} ORDER BY 1 LIMIT 1) AS first, n"
        )
