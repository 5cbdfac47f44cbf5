"""Seeded deals and whole games of Surround the Cat."""

import hashlib

from gridarium.cat import CATS, CatSettings, deal, hint, new_game


def digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:12]


def results() -> dict[str, str]:
    found = {
        f"deal {difficulty}": digest(deal(CatSettings(difficulty=difficulty, seed=1)).rows())
        for difficulty in ("fair", "easy", "medium", "hard", "random")
    }
    found["daily"] = digest(deal(CatSettings(daily="2030-01-31")).rows())
    for cat in CATS:
        game = new_game(CatSettings(cat, size=7, seed=2)).played_out(lambda now: hint(now).cell)
        found[f"game {cat}"] = digest([(turn.block, turn.board.cat) for turn in game.turns])
    return found
