"""A lesson's one private message. Each control's id holds all the choices that lead on from it."""

from collections.abc import Sequence
from dataclasses import replace

from bot.features.lessons.replay import LESSONS, STEPS, as_table
from bot.screens import ids
from bot.screens.screen import Button, Colour, Embed, Item, Menu, Row, Screen, in_rows
from bot.screens.text import dotted, paragraphs
from bot.tables.screens import panel, unseen_posts
from bot.tables.screens.extras import UNDER_THE_RULES
from bot.tables.screens.offers import is_one_of_two_takes
from bot.tables.table import Table
from sabacc import Move, Offer
from sabacc.lesson import LEARNER, Attempt
from sabacc.sentences import Sentence
from sabacc.variant import Variant
from sabacc.words import with_names

_STRAYED = "Your own way, then. **Undo** takes a move back."
_NEXT = "Ready? **Join** a table, or DM me `/sabacc start` to play droids alone."


def learn_button(variant: str, label: str) -> Button:
    return Button(label, ids.make("learn", variant, ""), "success")


def lesson_screen(attempt: Attempt, path: str, learner: str) -> Screen:
    """`path` has a character for each choice so far."""
    table = as_table(attempt, learner)
    variant, view = table.rules.variant, attempt.game.view(LEARNER)
    undo = [Button("Undo", ids.make("learn", variant, path[:-1], "undo"))] * bool(path)
    if attempt.game.result:
        return _ending(attempt, table, undo)
    advice, choices = attempt.advice, attempt.choices
    offer = next(offer for offer, move in choices if move == advice.move)
    label = _label(table, offer, advice.move)
    step = f"Pick **{label}** from the menu." if offer.token else f"Press **{label}**."
    coach = _coach(table, paragraphs([_STRAYED * attempt.strayed, advice.reason, step]))
    news = unseen_posts.in_brief(table, [event for event in attempt.news if event.is_post])
    rows = *_moves(table, choices, advice.move, path), *in_rows(undo)
    return Screen(embeds=(*news, panel.on_turn(table, view), coach), rows=rows)


def _coach(table: Table, text: str) -> Embed:
    return Embed("", f"🎓 {text}", Colour.HAND, dotted("A lesson", table.rules.kind.name))


def _label(table: Table, offer: Offer, move: Move) -> str:
    if move.amount is not None:
        return f"{offer.amount_label} {move.amount:,}"
    picked = [c.label for c in offer.pick.choices if c.key in move.picks] if offer.pick else []
    return with_names(" ".join((offer.label, *picked)), table.names)


def _moves(
    table: Table, choices: Sequence[tuple[Offer, Move]], advised: Move, path: str
) -> tuple[Row, ...]:
    """Worded and laid out as on a panel. Only the advised move has a colour."""
    variant = table.rules.variant
    takes: list[Button] = []
    buttons: list[Button] = []
    tokens: list[Item] = []
    for step, (offer, move) in zip(STEPS, choices, strict=False):
        label = _label(table, offer, move)
        if offer.token:
            tokens.append(Item(step, label, offer.preview))
        elif offer.verb != "fold" or choices[0][0].cost:  # Nobody folds where a check is free.
            label += f" → {offer.outcome}" * bool(offer.outcome)
            button = Button(label, ids.make("learn", variant, path + step))
            row = takes if is_one_of_two_takes(offer) else buttons
            row.append(replace(button, style="success") if move == advised else button)
    prompt = table.rules.kind.wording.token_prompt
    menu = [Menu(ids.make("learn", variant, path, "pick"), prompt, tuple(tokens))] * bool(tokens)
    return *in_rows(takes), *in_rows(buttons), *menu


def _ending(attempt: Attempt, table: Table, undo: list[Button]) -> Screen:
    ended, _ = unseen_posts.split_at_showdown([event for event in attempt.news if event.is_post])
    story = unseen_posts.showdown(table, ended[-1:])
    coach = _coach(table, paragraphs(attempt.lesson.moral(ended[-1]), _NEXT))
    others = [
        learn_button(key, f"Learn {kind.name}")
        for key, kind in LESSONS.items()
        if key != table.rules.variant
    ]
    again = Button("Start over", ids.make("learn", table.rules.variant, "", "again"))
    rules = Button("Rules", ids.make("rules", table.rules.variant, 0))
    return Screen(embeds=(*story, coach), rows=((*undo, again, rules), *in_rows(others)))


def _under_the_rules(variant: Variant) -> list[Button]:
    return (
        [learn_button(variant.key, Sentence("Learn by playing a hand"))] if variant.lesson else []
    )


UNDER_THE_RULES.append(_under_the_rules)
