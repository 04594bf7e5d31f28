"""What can be read off a message."""


def controls(message):
    return [control for row in message.components for control in row["components"]]


def button(message, label):
    return next((c for c in controls(message) if c.get("label") == label), None)


def parts(control):
    """A control's action, its table, and its arguments."""
    return control["custom_id"].split("|")[1:]


def table_id(message):
    return next((parts(control)[1] for control in controls(message)), None)


def moves(message):
    return [control for control in controls(message) if parts(control)[0] in ("move", "open")]


def move_key(control):
    return parts(control)[4]


def question(control):
    """The table, seat and prompt number that a move answers."""
    _, table, seat, prompt, *_ = parts(control)
    return table, int(seat), int(prompt)


def is_hand(message):
    return any(embed.get("title", "").startswith("Your hand") for embed in message.embeds)


def description(message):
    return message.embeds[0].get("description", "")


def section(message, heading):
    fields = (field for embed in message.embeds for field in embed.get("fields", ()))
    return next((field["value"] for field in fields if field["name"].startswith(heading)), "")


def last_moves(message):
    return [line.removeprefix("> ") for line in section(message, "Last moves").splitlines()]
