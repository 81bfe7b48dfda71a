"""The examples in openapi.json. Each works as it stands."""

import math
from typing import Any

_PET = {"name": "Pet", "options": ["parrot", "corgi", "cat", "goldfish"]}
_CITY = {"name": "City", "options": ["Lisbon", "Tokyo", "Paris", "Seoul"]}
_JOB = {"name": "Job", "options": ["vet", "astronaut", "baker", "slug wrangler"]}

BOARD = {"categories": [_PET, _CITY], "count": 5}

# No such game exists: the page at /docs saves BOARD and puts the new ID in its place.
GAME_ID = "mash2fate9"
CODE = (
    "Z3JZgF2PvQ7CMAyE38VzVpZuiIUBJCTYEENITWs1jSMnGaqq745TJP6WnH2xv1xmcFxChmZjQIrHBM0MLC0KNHrlyx"
    "gSGHAkzmOrXhooRq0WNW3GjoXq0nWGYEfUgT2rGBgo1PH-1XHMxKHOwdGGpLWa22glj6ivGzj31g2qey4J4baYN--E"
    "-YOLa_NFU4Rw9RxLR7CG0rNj3z4o9T-kHeXpC-Wt-4t2oHRfk114mFj1ZIXq98_IxSvrtjwBAQ"
)

_SPIRAL = [
    {
        "x": round((12 + n) * math.cos(n * math.pi / 4)),
        "y": round((12 + n) * math.sin(n * math.pi / 4)),
    }
    for n in range(34)
]

BODIES: dict[str, dict[str, Any]] = {
    "play": BOARD,
    "save_game": BOARD | {"expires_in_days": 1},
    "make_link": BOARD,
    "write_board": {
        "theme": "classic",
        "seed": 7,
        "categories": [{"name": "Pet", "options": ["parrot", "corgi", "cat"]}, {"name": "Job"}],
    },
    "read_spiral": {"method": "rings", "strokes": [_SPIRAL]},
    "work_out_odds": {"categories": [_PET, _CITY]},
    "play_match": {
        "points": [{"category_name": "Home", "option_text": "Apartment", "points": 3}],
        "losses": [{"category_name": "Job", "option_text": "slug wrangler"}],
        "rounds": [
            {
                "count": 5,
                "boards": [
                    {"player": "Red", "categories": [_PET, _CITY]},
                    {"player": "Blue", "categories": [_JOB], "home_set": "MASHO"},
                ],
            }
        ],
    },
}
