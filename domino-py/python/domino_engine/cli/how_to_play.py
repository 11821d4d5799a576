"""A game's name and its rules in words, for the terminal."""

from .._families import AnyRules, find_variant
from .output import print_wrapped


def heading(rules: AnyRules) -> str:
    """The game's title and author. A game with its own title owes neither to its variant."""
    variant = find_variant(rules.variant)
    has_inventor = rules.title is None and variant.inventor != "traditional"
    author = rules.author or (variant.inventor if has_inventor else None)
    return (rules.title or variant.title) + (f", by {author}" if author else "")


def print_introduction(rules: AnyRules) -> None:
    """Print what the game is called, what it is about, and how it differs from its variant."""
    print_wrapped(heading(rules))
    summary = "" if rules.title else find_variant(rules.variant).summary
    for line in (rules.description or summary).splitlines():
        print_wrapped(line)
    if rules.overrides() and not rules.title:
        print_wrapped(f"House rules: {str(rules).partition(' ')[2]}")


def print_how_to_play(rules: AnyRules) -> None:
    """Print the introduction, and how the game is played."""
    print_introduction(rules)
    for title, paragraph in rules.how_to_play().items():
        print(f"\n{title}")
        print_wrapped(paragraph, "  ", "  ")
