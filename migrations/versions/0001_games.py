"""Create the games table."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "games",
        sa.Column("id", sa.String(10), primary_key=True),
        sa.Column("format", sa.Integer, nullable=False),
        sa.Column("board", sa.Text, nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("expires_at", sa.DateTime(timezone=True), index=True),
        sa.Column("token_hash", sa.LargeBinary, nullable=False),
        sa.Column("key_hash", sa.LargeBinary, index=True, unique=True),
        sa.Column("key_salt", sa.LargeBinary),
        sa.Column("request_hash", sa.LargeBinary),
    )
