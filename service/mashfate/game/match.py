"""Competitive play: one count for every board of a round, and wins tallied over the rounds."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from mashfate.game.board import Board, Pick
from mashfate.game.faults import Code, Fault, Refused, quote
from mashfate.game.sentence import tell

MIN_PLAYERS = 2
MAX_PLAYERS = 40  # A class.
MAX_BOARDS = 200

Line = tuple[str, str]  # A category's name, and an option's text.


def _caseless(category_name: str, option_text: str) -> Line:
    return category_name.casefold(), option_text.casefold()


@dataclass
class Round:
    count: int
    boards: list[tuple[str, Board]]  # Each with its player.
    verdict: list[str] | None = None


@dataclass
class PlayerResult:
    player: str
    score: int
    lost: bool
    fate: list[Pick]
    sentence: str


@dataclass
class RoundResult:
    count: int
    winners: list[str]
    results: list[PlayerResult]


@dataclass
class Standing:
    player: str
    rounds_won: int = 0
    rounds_lost: int = 0
    score: int = 0


@dataclass
class MatchResult:
    rounds: list[RoundResult]
    standings: list[Standing]
    winners: list[str]


def play_match(
    rounds: Sequence[Round], points: Sequence[tuple[Line, int]], losses: Sequence[Line]
) -> MatchResult:
    names = {name.casefold() for name, _ in (*dict(points), *losses)}
    lines = {
        _caseless(category.name, option)
        for each in rounds
        for _, board in each.boards
        for category in board.categories
        if category.name.casefold() in names
        for option in category.options
    }
    if faults := [
        *_player_faults(rounds),
        *_entry_faults("points", [entry for entry, _ in points], lines),
        *_entry_faults("losses", losses, lines),
    ]:
        raise Refused(faults)

    worth = {_caseless(*entry): value for entry, value in points}
    losing = {_caseless(*entry) for entry in losses}
    played = [_play_round(each, worth, losing) for each in rounds]
    standings = _standings(played)
    most = standings[0].rounds_won
    winners = [standing.player for standing in standings if standing.rounds_won == most > 0]
    return MatchResult(played, standings, winners)


def _play_round(round_: Round, worth: dict[Line, int], losing: set[Line]) -> RoundResult:
    results = []
    for player, board in round_.boards:
        fate = board.fate
        lines = [_caseless(pick.name, pick.text) for pick in fate]
        score = sum(worth.get(each, 0) for each in lines)
        lost = not losing.isdisjoint(lines)
        results.append(PlayerResult(player, score, lost, fate, tell(board, board.winners)))

    if round_.verdict is not None:
        return RoundResult(round_.count, round_.verdict, results)
    in_the_running = [result for result in results if (worth or losing) and not result.lost]
    best = max((result.score for result in in_the_running), default=0)
    winners = [result.player for result in in_the_running if result.score == best]
    return RoundResult(round_.count, winners, results)


def _standings(rounds: Sequence[RoundResult]) -> list[Standing]:
    standings = {result.player: Standing(result.player) for result in rounds[0].results}
    for each in rounds:
        for result in each.results:
            standing = standings[result.player]
            standing.rounds_won += result.player in each.winners
            standing.rounds_lost += result.lost
            standing.score += result.score
    return sorted(standings.values(), key=lambda each: (-each.rounds_won, -each.score))


def _player_faults(rounds: Sequence[Round]) -> Iterator[Fault]:
    """The first round names the players. Every round and verdict must keep to them."""
    players = [player for player, _ in rounds[0].boards]
    for r, each in enumerate(rounds):
        names = [player for player, _ in each.boards]
        for b, code, detail in _name_faults(names, players):
            yield Fault(("rounds", r, "boards", b, "player"), code, detail)
        for v, code, detail in _name_faults(each.verdict or [], players):
            yield Fault(("rounds", r, "verdict", v), code, detail)
        if absent := [player for player in players if player not in names]:
            detail = f"{quote(absent[0])} has no board in this round. Everyone plays every round."
            yield Fault(("rounds", r, "boards"), Code.PLAYER_MISMATCH, detail)


def _name_faults(names: Sequence[str], players: Sequence[str]) -> Iterator[tuple[int, Code, str]]:
    spelling = {player.casefold(): player for player in players}
    seen = set()
    for index, name in enumerate(names):
        folded = name.casefold()
        if folded in seen:
            detail = f"{quote(name)} is here twice. Names must differ by more than case."
            yield index, Code.DUPLICATE, detail
        elif folded not in spelling:
            detail = f"{quote(name)} is not a player of the first round."
            yield index, Code.PLAYER_MISMATCH, detail
        elif name not in players:
            detail = f"{quote(name)} is {quote(spelling[folded])} in the first round. Use that."
            yield index, Code.PLAYER_MISMATCH, detail
        seen.add(folded)


def _entry_faults(member: str, entries: Sequence[Line], lines: set[Line]) -> Iterator[Fault]:
    seen = set()
    for index, as_sent in enumerate(entries):
        entry, (name, text) = _caseless(*as_sent), map(quote, as_sent)
        if entry in seen:
            detail = f"{text} under {name} is in {member} twice. Keep one."
            yield Fault((member, index), Code.DUPLICATE, detail)
        elif entry not in lines:
            detail = f"No board has {text} under {name}. Check the spelling, or remove the entry."
            yield Fault((member, index), Code.NO_MATCH, detail)
        seen.add(entry)
