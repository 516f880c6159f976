"""Schema migrations, which bring a database of any earlier release up to date."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, inspect

from noughts.store.database import UnusableDatabaseError

VERSION_TABLE = "noughts_version"


def check(connection: Connection) -> None:
    """Raise unless the database is empty or from a release that we know. Writes nothing."""
    current = revision(connection)
    if current is None:
        if inspect(connection).get_table_names():
            raise UnusableDatabaseError("it holds the tables of some other program")
    elif current not in {
        script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()
    }:
        raise UnusableDatabaseError("a newer release of Noughts wrote it; upgrade to open it")


def require_current(connection: Connection) -> None:
    """Raise unless the database already has this release's schema. Writes nothing."""
    check(connection)
    if (current := revision(connection)) != _head():
        formats = f" from format {current} to {_head()}" if current else ""
        raise UnusableDatabaseError(
            f"this release has not migrated it yet{formats}; run `noughts serve`"
        )


def outdated_revision(connection: Connection) -> str | None:
    """The format that `upgrade` would migrate from, or None for a new or current database."""
    current = revision(connection)
    return None if current == _head() else current


def upgrade(connection: Connection) -> None:
    """Migrate inside the caller's transaction, so that a failure leaves nothing half done."""
    config = _config()
    config.attributes.update(connection=connection, version_table=VERSION_TABLE)
    command.upgrade(config, "head")


def revision(connection: Connection) -> str | None:
    """The database's format, which is the number of its last migration. None if it is new."""
    context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
    return context.get_current_revision()


def _head() -> str | None:
    return ScriptDirectory.from_config(_config()).get_current_head()


def _config() -> Config:
    config = Config()
    # Alembic reads its options with ConfigParser, where a lone % starts a substitution.
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    return config
