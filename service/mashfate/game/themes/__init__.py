"""The themes. Each TOML file in this folder is one, and its name is the theme's ID."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from mashfate.game.board import Kind

DEFAULT_THEME = "classic"


@dataclass(frozen=True)
class Pools:
    """One category of a theme, and the options that the Writer picks from."""

    name: str
    kind: Kind
    dream: list[str]
    plain: list[str]
    awful: list[str]
    phrase: str | None = None
    dealt: bool = True  # False: only there to be asked for.


@dataclass(frozen=True)
class Theme:
    id: str
    name: str
    description: str
    home_options: list[str]  # Like M, A, S, H: the third is the awful one.
    wildcards: list[str]
    categories: list[Pools]


@cache
def themes() -> Mapping[str, Theme]:
    """Every theme by ID, the default first."""
    found = {}
    for file in files(__name__).iterdir():
        if file.name.endswith(".toml"):
            data = tomllib.loads(file.read_text(encoding="utf-8"))
            data["categories"] = [
                Pools(**each | {"kind": Kind(each["kind"])}) for each in data["categories"]
            ]
            theme = Theme(id=file.name.removesuffix(".toml"), **data)
            found[theme.id] = theme
    return dict(sorted(found.items(), key=lambda item: (item[0] != DEFAULT_THEME, item[0])))
