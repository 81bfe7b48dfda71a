"""The ways in which the store says no."""


class GameNotFound(Exception):
    def __init__(self) -> None:
        super().__init__("There is no such game. It may have been deleted, or have expired.")


class WrongToken(Exception):
    def __init__(self) -> None:
        super().__init__('Send "Authorization: Bearer <delete_token>", with this game\'s token.')


class KeyReused(Exception):
    def __init__(self) -> None:
        super().__init__("This key already saved another board. Use a new key for each game.")


class StoreDisabled(Exception):
    def __init__(self) -> None:
        super().__init__("Saving is switched off here. POST /links shares a game without it.")


class StoreUnavailable(Exception):
    """The message is for the operator: it holds no player's data, but may name a host."""
