"""Advice in a trick game, at the prompt and from `domino advise`."""

import argparse

from ... import Bot, advise
from ...tricks import HandAdvice, View, advise_hand
from ..output import print_json, print_wrapped, terminal_width
from ..verdict import verdict


def hand_advice_for(view: View) -> HandAdvice | None:
    """The chances of each trump, for a seat that is to bid in 42."""
    is_wanted = view.rules.variant == "texas-42" and view.stage == "auction"
    return advise_hand(view.hand() or []) if is_wanted and view.legal_moves() else None


def print_hand_advice(advice: HandAdvice) -> None:
    """Print the table of trumps and bids."""
    print_wrapped("If you won the auction, your chance of making each bid:")
    print(advice)


def report_advice(view: View, args: argparse.Namespace) -> None:
    """Print all that `domino advise` has to say of a view."""
    advice = (
        advise(view, args.nodes, args.seed, threads=args.threads) if view.legal_moves() else None
    )
    hand_advice = hand_advice_for(view)
    bot = args.bot and Bot(args.bot, args.seed)
    report = {
        "move": advice and (bot.choose(view) if bot else advice.best.move),
        "bot": args.bot,
        "advice": advice and advice.to_dict(),
        "hand_advice": hand_advice and hand_advice.to_dict(),
        "seat": view.seat,
        "to_move": view.to_move,
        "phase": view.phase,
        "scores": view.scores,
        "legal_moves": view.legal_moves(),
        "lacks": [view.lacks(seat) for seat in range(view.rules.players)],
    }
    if args.json:
        print_json(report)
        return
    print(view.text(columns=terminal_width(), ascii=args.ascii))
    if hand_advice:
        print_hand_advice(hand_advice)
        print()
    if advice:
        print(advice, end="\n\n")
    print_wrapped(verdict(report))
