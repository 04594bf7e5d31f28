"""A message's parts and the facts in its ids, whichever Discord holds it. For wording, see look."""

import re
from types import SimpleNamespace

from bot.screens.screen import Menu
from sabacc.sentences import ENGLISH

BUTTON, MENU, MEMBER_MENU, ROLE_MENU = 2, 3, 5, 6
DANGER = 4  # a button's style
_MOVES = ("move", "open", "all-in", "token")


def _plain(part):
    return part if isinstance(part, dict) else part.to_dict()


def _alt(attachment):
    return attachment["description"] if isinstance(attachment, dict) else attachment.description


def is_drawn(message):
    """Whether it has a picture that is in no embed, and so stands for one."""
    framed = sum("image" in _plain(embed) for embed in message.embeds)
    return len([file for file in message.attachments if _alt(file)]) > framed


def embeds(message):
    """A drawing counts as the last, with its alt text for a title and a description."""
    found = [_plain(embed) for embed in message.embeds]
    if is_drawn(message):
        title, _, description = _alt(message.attachments[-1]).partition("\n")
        found.append({"title": title, "description": description, "image": {}})
    return found


def unmarked(markup):
    """As it reads on the screen."""
    return re.sub(r"\\(.)|\*\*|~~|^-# |\u200b", r"\1", markup, flags=re.M).replace("\xa0", " ")


def text(message):
    """All the words of a message."""
    found = [message.content]
    for embed in embeds(message):
        found += [embed.get("title"), embed.get("description"), embed.get("footer", {}).get("text")]
        found += [field[key] for field in embed.get("fields", ()) for key in ("name", "value")]
    return "\n".join(filter(None, found)).replace("\xa0", " ")


def controls(message):
    return [control for row in message.components for control in _plain(row)["components"]]


def buttons(message):
    return {c["label"]: c["custom_id"] for c in controls(message) if c["type"] == BUTTON}


def last_row(message):
    """The labels that a second tap lands on, since a message grows and shrinks from its foot."""
    return [control.get("label") for control in _plain(message.components[-1])["components"]]


def menus(message):
    return {c["placeholder"]: c for c in controls(message) if c["type"] != BUTTON}


def parts(control):
    """A control's action, its table, and its arguments."""
    return control["custom_id"].split("|")[1:]


def action(control):
    return parts(control)[0]


def actions(message):
    return set(map(action, controls(message)))


def control(message, name):
    """The one with this action, or the one of them with the fewest arguments."""
    found = (each for each in controls(message) if action(each) == name)
    return min(found, key=lambda each: len(parts(each)), default=None)


def table_id(message):
    return next((parts(control)[1] for control in controls(message)), None)


def is_move(control):
    return action(control) in _MOVES


def moves(message):
    return list(filter(is_move, controls(message)))


def menu_for(message, name):
    return next((menu for menu in menus(message).values() if action(menu) == name), None)


def token_menu(message):
    return next((control for control in controls(message) if action(control) == "token"), None)


def move_key(control):
    return "token" if action(control) == "token" else parts(control)[4]


def move_kind(control):
    """Its key without the card, pile or die that it names: "discard" for "discard:2"."""
    return move_key(control).partition(":")[0]


def offered(message):
    """The kinds of move that a message has controls for."""
    return set(map(move_kind, moves(message)))


def question(control):
    """The table, seat and prompt number that a move answers."""
    _, table, seat, prompt, *_ = parts(control)
    return table, int(seat), int(prompt)


def contents(message):
    """Its words and controls as one string, which Discord's trimming leaves the same."""
    named = (f"{c.get('label', '')} {c['custom_id']}" for c in controls(message))
    return " ".join(" ".join((text(message), *named)).split())


def as_message(screen, reader=ENGLISH):
    """What the bot means to show, in a form that can be read like what it did show."""
    word = reader.word
    shown = [
        {
            "title": word(embed.title),
            "description": word(embed.text),
            "footer": {"text": word(embed.footer)},
            "fields": [
                {"name": word(name), "value": word(value)} for name, value in embed.sections
            ],
        }
        | ({"image": {}} if embed.image else {})
        for embed in screen.embeds
        if not embed.drawing
    ]
    files = [{"description": word(image.alt)} for image in screen.images.values()]
    rows = [
        [{"type": MENU, "custom_id": row.id, "placeholder": word(row.prompt)}]
        if isinstance(row, Menu)
        else [
            {"type": BUTTON, "custom_id": button.id, "label": word(button.label)} for button in row
        ]
        for row in screen.rows
    ]
    components = [{"components": row} for row in rows]
    return SimpleNamespace(
        content=word(screen.content), embeds=shown, components=components, attachments=files
    )
