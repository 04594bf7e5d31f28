from collections.abc import Mapping

from sabacc.betting.options import BettingOptions
from sabacc.guide import Page
from sabacc.old_words import count, sentence
from sabacc.ranking import Score


def match_entry(options: BettingOptions) -> tuple[str, str]:
    if options.open_table:
        return "The match", (
            "Come and go between hands, and rebuy if you run out. When the host calls the last "
            "hand, whoever is furthest ahead of what they bought takes it."
        )
    times = {1: "once", 2: "twice"}.get(options.deals_each, f"{options.deals_each} times")
    prize = "credits" if options.betting else "hands won"
    length = f"Play {count(options.hands, 'hand')}" if options.hands else f"Everyone deals {times}"
    return "The match", f"{length}. The most {prize} takes it."


def ranking_page(examples: Mapping[str, tuple[Score, str]], intro: str) -> Page:
    """From hands as they are written, each with its score and its worth in words."""
    ranked = sorted(examples.items(), key=lambda example: example[1][0].key)
    return Page("Ranking", tuple((hand, sentence(worth)) for hand, (_, worth) in ranked), intro)


def _stakes(options: BettingOptions) -> str:
    ante, sabacc_ante, small, big = options.stakes(1)
    said = [f"You start with {count(options.credits, 'credit')}."]
    if ante:
        said.append(f"Each hand costs an ante of {ante:,}.")
    if sabacc_ante:
        said.append(f"Everyone {'also ' * bool(ante)}pays {sabacc_ante:,} into the sabacc pot.")
    if not ante and not sabacc_ante:
        said.append("There is no ante.")
    if small:
        said.append(f"The two seats left of the dealer post blinds of {small:,} and {big:,}.")
    elif big:
        said.append(f"Players take turns to post a blind of {big:,}.")
    if "rise_every" not in options.idle():
        said.append(f"These double after every {count(options.rise_every, 'hand')}.")
    return " ".join(said)


def pages(options: BettingOptions) -> list[Page]:
    if not options.betting:
        return []
    raising = (
        "Raise",
        "Add at least as much again as the last bet or raise. "
        f"A round allows {count(options.max_raises, 'raise')}.",
    )
    least = max(options.ante, options.big_blind, 1)
    entries = (
        ("Stakes", _stakes(options)),
        ("Check", "Stay in for nothing, if nobody has bet."),
        ("Bet", f"Put in {least:,} or more. The others must match it or fold."),
        ("Call", "Match the bet."),
        *([raising] if options.max_raises else []),
        ("Fold", "Give up the hand. If all but one fold, that player takes the pot unseen."),
        ("All in", "With too few credits, put in all you have. You can win that much from each."),
    )
    return [Page("Betting", entries, "Credits are play money, and last for one match.")]
