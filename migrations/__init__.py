"""Alembic migrations, installed as `mashfate_migrations`."""
