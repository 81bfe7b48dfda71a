"""Short IDs: 50 random bits that a child can read aloud."""

import re
import secrets

from mashfate.store.errors import GameNotFound

_ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz"  # Crockford's base 32.
_LENGTH = 10
_ID = re.compile(f"[{_ALPHABET}]{{{_LENGTH}}}")
_LOOKALIKES = str.maketrans("oil", "011", "- ")


def new_id() -> str:
    return "".join(_ALPHABET[byte % 32] for byte in secrets.token_bytes(_LENGTH))


def read_id(typed: str) -> str:
    """The ID that someone meant. Anything else is turned away before it reaches the database."""
    game_id = typed.lower().translate(_LOOKALIKES)
    if not _ID.fullmatch(game_id):
        raise GameNotFound
    return game_id
