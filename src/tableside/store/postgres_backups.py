"""A PostgreSQL database's copy of itself, from before an upgrade.

It is a schema and not a file, since a server's own disk may be gone at its next start.
"""

from tableside.store.backups import UPGRADES_KEPT
from tableside.store.database import Database
from tableside.store.schema import MIGRATIONS


def copy_to_schema(database: Database, migration: int) -> str | None:
    """Within the upgrade's transaction. The copy has its keys, so it can be served as it is."""
    run = database.run
    if not run("SELECT 1 FROM tables LIMIT 1"):
        return None
    [(source, number, search_path)] = run(
        "SELECT relnamespace::regnamespace::text, relnamespace, current_setting('search_path')"
        " FROM pg_class WHERE oid = 'migrations'::regclass"
    )
    # Several sites may share a database, each in a schema.
    family = f"tableside_{'' if source == 'public' else f'{number}_'}before_upgrade_"
    target = f"{family}{migration}"
    run(f"DROP SCHEMA IF EXISTS {target} CASCADE")
    run(f"CREATE SCHEMA {target}")
    run(f"SET LOCAL search_path = {target}")
    run("CREATE TABLE migrations (number INTEGER PRIMARY KEY)")
    for statements in MIGRATIONS[: migration - 1]:
        for statement in statements:
            run(statement.format(bytes=database.bytes_type))
    run("SELECT set_config('search_path', ?, true)", search_path)
    # In the order of their making, each table comes after those that it refers to.
    made = f"SELECT relname FROM pg_class WHERE relnamespace = '{target}'::regnamespace"
    names = [name for (name,) in run(f"{made} AND relkind = 'r' ORDER BY oid")]
    run(f"LOCK TABLE {', '.join(names)} IN SHARE MODE")  # So that the copy is of one moment.
    for name in names:
        run(f"INSERT INTO {target}.{name} SELECT * FROM {name}")
    sql = "SELECT nspname FROM pg_namespace WHERE nspname ~ ? ORDER BY oid DESC"
    for (old,) in run(sql, f"^{family}[0-9]+$")[UPGRADES_KEPT:]:
        run(f"DROP SCHEMA {old} CASCADE")
    return target
