"""The script that Alembic runs to migrate, with the attributes that `upgrade` set."""

from alembic import context

context.configure(**context.config.attributes, transactional_ddl=True)
context.run_migrations()
