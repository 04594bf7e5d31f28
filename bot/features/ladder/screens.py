"""The route of cantinas, each one's page, and the cheer for passing the last."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from bot.features.ladder.policy import Ladder
from bot.features.ladder.steps import STEPS, Step, current
from bot.features.solo.policy import Solo
from bot.screens import ids, images
from bot.screens.picture import Cantina, Person, Route, Triumph
from bot.screens.screen import Button, Colour, Embed, Item, Menu, Row, Screen
from bot.screens.text import dotted, paragraphs, small, strong
from bot.tables.screens import pictures
from bot.tables.screens.extras import FIXED_RULES
from bot.tables.screens.table import Views, only_screen
from bot.tables.table import PLAYER, Table
from sabacc import Event
from sabacc.cast import CAST, Persona
from sabacc.sentences import Plural, Sentence, Text
from sabacc.wording import amount
from sabacc.words import joined, laid_out, listed, with_label

_TITLE = Sentence("The ladder")
_MARKS = {"passed": "✅", "next": "👉", "locked": "🔒"}


def route_page(passed: Collection[str]) -> Screen:
    ahead, behind = current(passed), [step for step in STEPS.values() if step.key in passed]
    # Translators: Steps of the ladder. It is drawn in a picture, so keep it short.
    score = Sentence("{passed} of {steps} passed", passed=len(behind), steps=len(STEPS))
    if ahead is None:
        about = Sentence("🏆 You have passed every step. Any of them will deal you in again.")
    elif behind:
        about = Sentence("Win at {cantina} to move up.", cantina=strong(ahead.name))
    else:
        about = Sentence(
            "Win a five-minute match in each cantina to move up, and learn every game on the way."
        )
    cantinas = tuple(_cantina(step, passed) for step in STEPS.values())
    title, lines = dotted(_TITLE, score), [_line(cantina) for cantina in cantinas]
    picture = Route(_TITLE, score, cantinas)
    drawing = images.drawing([strong(title), about], picture, [title, *lines])
    rows: list[Row] = []
    if ahead:
        label = Sentence("Go to {cantina}", cantina=ahead.name)
        rows.append((Button(label, ids.make("ladder-page", ahead.key), "success"),))
    if behind:
        items = tuple(Item(step.key, _heading(step), step.rules.kind.title) for step in behind)
        rows.append(Menu(ids.make("ladder-pick", ""), Sentence("Play a step again"), items))
    embed = Embed(title, paragraphs(about, lines), Colour.TABLE, drawing=drawing)
    return Screen(embeds=(embed,), rows=tuple(rows))


def _cantina(step: Step, passed: Collection[str]) -> Cantina:
    rivals = tuple(_portrait(rival, seat) for seat, rival in enumerate(step.rivals, 1))
    cantina = Cantina(step.number, step.name, step.rules.kind.title, rivals, "locked")
    if step.key in passed:
        return cantina._replace(state="passed")
    return cantina._replace(state="next") if step is current(passed) else cantina


def _portrait(rival: Persona, seat: int) -> Person:
    return Person(rival.name, seat, droid=True, persona=rival.key)


def _line(cantina: Cantina) -> Text:
    name = laid_out("{} {}. {}", _MARKS[cantina.state], cantina.number, strong(cantina.name))
    return dotted(name, cantina.game, listed(rival.name for rival in cantina.rivals))


def _heading(step: Step) -> Text:
    return Sentence("Step {number}: {cantina}", number=step.number, cantina=step.name)


def step_page(step: Step, passed: Collection[str]) -> Screen:
    kind, title = step.rules.kind, _heading(step)
    habits = [with_label(strong(rival.name), rival.reputation) for rival in step.rivals]
    game = [
        with_label(laid_out("🃏 **{}**", kind.title), step.teaching),
        # Translators: The step's special rule. {twist} is a sentence.
        Sentence("🎲 **Twist**: {twist}", twist=step.twist),
    ]
    company = [laid_out("🤖 {}", joined(" ", [*habits, step.tip]))]
    terms = [joined(" ", [_goal(step), _start(step)]), small(_hints(step))]
    text = paragraphs(game, company, terms)
    rivals = listed(rival.name for rival in step.rivals)
    # Translators: Alt text: droids' names, and a cantina's.
    alt = Sentence("{rivals}, at {cantina}.", rivals=rivals, cantina=step.name)
    drawing = images.drawing([strong(title), text], _cantina(step, passed), [alt])
    deal = Button(Sentence("Deal"), ids.make("ladder-deal", step.key), "success")
    learn = [Button(Sentence("Learn"), ids.make("lesson", kind.key))] if kind.lesson else []
    rules = Button(Sentence("Rules"), ids.make("rules", _rules_key(step), 0))
    back = Button(Sentence("Back"), ids.make("ladder-page", ""))
    embed = Embed(title, text, Colour.TABLE, drawing=drawing)
    return Screen(embeds=(embed,), rows=((deal, *learn, rules, back),))


def _goal(step: Step) -> Text:
    if step.purses.unit == "chip":
        return Plural(
            "🏁 **To pass**, have the most chips after {count} round.",
            "🏁 **To pass**, have the most chips after {count} rounds.",
            count=step.options["max_rounds"] or 0,
        )
    return Plural(
        "🏁 **To pass**, have the most credits after {count} hand.",
        "🏁 **To pass**, have the most credits after {count} hands.",
        count=step.options["hands"] or 0,
    )


def _start(step: Step) -> Text:
    usual = step.purses.usual
    yours = amount(step.purses.unit, usual + step.head_start * len(step.rivals))
    if not step.head_start:
        return Sentence("Everyone starts with {purse}.", purse=yours)
    # Translators: {yours} is like "58 credits", and {theirs} is a bare number.
    return Plural(
        "You start with {yours}, and your rival with {theirs}.",
        "You start with {yours}, and your rivals with {theirs} each.",
        count=len(step.rivals),
        yours=yours,
        theirs=usual - step.head_start,
    )


def _hints(step: Step) -> Text:
    if step.hints:
        return Sentence("There is no clock, and **Hint** suggests a move.")
    return Sentence("There is no clock, and there are no hints this high up.")


@only_screen.register
def _only_screen(policy: Ladder, table: Table, views: Views, unseen: Sequence[Event]) -> Screen:
    screen = only_screen.dispatch(Solo)(policy, table, views, unseen)
    if policy.verdict == "passed" and policy.step.following is None:
        winner = pictures.of_table(table, views(None), "").players[PLAYER].person
        return replace(screen, embeds=(_triumph(winner), *screen.embeds))
    return screen


def _triumph(winner: Person) -> Embed:
    title = Sentence("Top of the ladder")
    # Translators: All the droids give a standing ovation.
    text = Sentence("You have beaten the best in every cantina. The whole cast is on its feet.")
    cast = tuple(_portrait(persona, seat) for seat, persona in enumerate(CAST.values()))
    picture = Triumph(title, winner, cast)
    heading = laid_out("🏆 {}", title)
    drawing = images.drawing([strong(heading), text], picture, [title, text])
    return Embed(heading, text, Colour.WIN, drawing=drawing)


def _rules_key(step: Step) -> str:
    return f"ladder-{step.key}"


FIXED_RULES.update({_rules_key(step): step.rules for step in STEPS.values()})
