"""Fills a table far faster than the ORM could."""

from django.db import connection

NUMBERS = "WITH RECURSIVE n(i) AS (SELECT %s UNION ALL SELECT i + 1 FROM n WHERE i < %s)"


def insert(model, count, **columns):
    """Adds rows numbered `i`. Each column is SQL, and any other takes its field's default."""
    rest = [each for each in model._meta.fields if not (each.primary_key or each.column in columns)]
    defaults = [each.get_db_prep_save(each.get_default(), connection) for each in rest]
    names = ", ".join([*columns, *(each.column for each in rest)])
    values = ", ".join([*map(str, columns.values()), *["%s"] * len(rest)])
    statement = f"{NUMBERS} INSERT INTO {model._meta.db_table} ({names}) SELECT {values} FROM n"
    with connection.cursor() as cursor:
        cursor.execute(statement, [1, count, *defaults])
