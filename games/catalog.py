"""The games that Club Car plays, by key."""

from games.base import AnyGame
from games.bishop import Bishop
from games.four import Four
from games.poker import Poker
from games.wordsquare import WordSquare

GAMES: dict[str, type[AnyGame]] = {game.key: game for game in (Poker, Bishop, WordSquare, Four)}
