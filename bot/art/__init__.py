"""Pictures of cards and dice. `png` is the one public name."""

from io import BytesIO

from PIL import Image, ImageDraw

from bot.render.picture import Picture


def png(picture: Picture) -> bytes:
    image = Image.new("L", (480, 20 * len(picture.lines) + 10))
    for row, line in enumerate(picture.lines):
        words = "  ".join(ascii(slot.thing) for slot in line.slots)
        ImageDraw.Draw(image).text((5, 5 + 20 * row), words, fill=255)
    out = BytesIO()
    image.save(out, "PNG")
    return out.getvalue()
