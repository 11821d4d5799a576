"""The view of a player at a real table, from the flags that say what they have seen."""

import argparse
import collections
import re

from ... import DominoError, LoadError
from ...tricks import Move, Rules, View
from ..output import spaced
from ..streams import argument_text

_LAYOUT_FLAGS = ("starter_tile", "round", "after", "corner_owners", "scorer")
_NAME = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")


def _with_numbers(hand: str) -> str:
    """The hand with its Chinese names as tiles. A name that is given twice is the pair."""
    names = collections.Counter(_NAME.findall(hand.lower()))
    tiles = [Move("+".join([name] * times)).tiles for name, times in names.items()]
    return spaced([_NAME.sub("", hand), *map(spaced, tiles)])


def _view(rules: Rules, args: argparse.Namespace, leader: int) -> View:
    hand = argument_text(args.hand[0])
    return View(
        rules,
        args.seat or 0,
        _with_numbers(hand) if rules.is_chinese else hand,
        args.moves and argument_text(args.moves),
        leader=leader,
        widow=args.drawn,
        scores=args.scores,
    )


def _moves_accepted(refusal: LoadError) -> int:
    found = re.match(r"move (\d+)", str(refusal))
    return int(found[1]) if found else 0


def view_from_flags(rules: Rules, args: argparse.Namespace) -> View:
    """Without `--leader`, it is the one with which the moves end at the seat's own turn."""
    for flag in _LAYOUT_FLAGS:
        if getattr(args, flag) is not None:
            raise DominoError(f"--{flag.replace('_', '-')} is for layout games: leave it out")
    if len(args.hand) > 1:
        raise DominoError(f"give --hand once: nobody sees another hand in {rules.variant}")
    if args.leader is not None:
        return _view(rules, args, args.leader)
    possible, refusals = [], []
    for leader in range(rules.players):
        try:
            possible.append(_view(rules, args, leader))
        except LoadError as refusal:
            refusals.append(refusal)
    likely = [view for view in possible if view.legal_moves()] or possible
    if not likely:
        raise max(refusals, key=_moves_accepted)
    if len(likely) > 1:
        raise DominoError("say who spoke first or is the banker, with --leader SEAT")
    return likely[0]
