"""Checks each piece of lettering as it is drawn: its size, its contrast, and that it is whole."""

from functools import cache, lru_cache

from PIL import Image, ImageChops

import bot.art
from bot.art import font
from bot.art.canvas import WIDTH, Canvas
from bot.art.pen import Pen
from bot.screens.picture import Recap, people_in
from sabacc.sentences import ENGLISH

SHOWN_WIDTH, SMALLEST_SHOWN = 302, 11  # pixels, on a phone that is 390 wide
AA = 4.5
NARROWEST_ON_A_CARD = 0.64  # Its words are squeezed without limit, and never cut.


@lru_cache
def _luminance(ink):
    parts = (c / 255 / 12.92 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in ink[:3])
    return sum(weight * part for weight, part in zip((0.2126, 0.7152, 0.0722), parts, strict=True))


def contrast(one, other):
    """As WCAG defines it."""
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


@cache
def _fault_in(character):
    """What the font lacks is drawn as a gap, which suits only its missing no-break spaces."""
    mask = font.stencil(character, 100, WIDTH)
    box = mask.getbbox()
    if character.isspace():
        return f"{character!r} is not blank" if box else ""
    if mask == font.stencil("\uffff", 100, WIDTH):
        return f"no glyph for {character!r}"
    return f"{character!r} is clipped" if box and (box[1] == 0 or box[3] == mask.height) else ""


class LetteringCheck:
    def __init__(self, patch):
        self.faults, self.seen = set(), 0
        self._written, self._smallest, self._names = [], 0, ()
        self._pasted = None  # the last lettering: its ground, box and mask
        self._writing = False
        paste, text, write = Image.Image.paste, Pen.text, Canvas.write

        def pasting(image, piece, corner=None, mask=None):
            if self._writing and mask and corner:
                box = (*corner[:2], corner[0] + mask.width, corner[1] + mask.height)
                self._pasted = image.crop(box), box, mask.split()[-1]
            paste(image, piece, corner, mask)

        def watching(call, *arguments):
            self._writing, self._pasted = True, None
            result = call(*arguments)
            self._writing = False
            return result

        def checked_text(pen, x, y, words, size, ink, room):
            watching(text, pen, x, y, words, size, ink, room)
            if words:
                self._check(words, size * pen.zoom, ink)
            if words[1:2].isalpha() and font.width(words, size) * NARROWEST_ON_A_CARD > room:
                self.faults.add((words, "squeezed"))

        def checked_write(canvas, text, x, y, ink, room=WIDTH, size=font.SMALLEST, align="centre"):
            width = watching(write, canvas, text, x, y, ink, room, size, align)
            if words := canvas.reader.word(text):
                self._written.append((words, *self._check(words, size, ink)))
                if font.shortened(words, size, room) != words and words not in self._names:
                    self.faults.add((words, "cut short"))
            return width

        patch.setattr(Image.Image, "paste", pasting)
        patch.setattr(Pen, "text", checked_text)
        patch.setattr(Canvas, "write", checked_write)

    def check_glyphs(self, words):
        """The font has each character, and no accent or tail falls outside its stencil."""
        self.faults.update((words, fault) for c in words if (fault := _fault_in(c)))

    def _check(self, words, size, ink):
        self.seen += 1
        self.check_glyphs(words)
        ground, box, mask = self._pasted
        if size * SHOWN_WIDTH / WIDTH < SMALLEST_SHOWN or size < self._smallest:
            self.faults.add((words, f"{size} pixels"))
        solid = mask.point(lambda level: 255 * (level > 200))
        behind = Image.composite(ground.convert("RGB"), Image.new("RGB", mask.size, ink), solid)
        grounds = {colour for _, colour in behind.getcolors(mask.width * mask.height)} - {ink}
        if not grounds or (least := min(contrast(ink, each) for each in grounds)) < AA:
            self.faults.add((words, f"contrast {least if grounds else 1:.1f}"))
        return box, solid

    def examine(self, picture, faces=(), smallest=0, reader=ENGLISH):
        """Draw it, and note any lettering that has been covered or is over the edge."""
        self._written, self._smallest = [], smallest
        self._names = [reader.word(person.name) for person in people_in(picture)]
        if isinstance(picture, Recap) and isinstance(picture.heading, str):  # Its host named it.
            self._names.append(picture.heading)
        with_lettering = []
        image = bot.art.draw(picture, reader, faces).image
        for words, box, solid in self._written:
            left, top, right, bottom = solid.getbbox()
            inked = box[0] + left, box[1] + top, box[0] + right, box[1] + bottom
            if min(inked) < 0 or inked[2] > image.width or inked[3] > image.height:
                self.faults.add((words, "over the edge"))
            if any(_overlap(inked, other) for other in with_lettering):
                self.faults.add((words, "over other lettering"))
            with_lettering.append(inked)
            if _is_covered(image.crop(box), solid):
                self.faults.add((words, "covered"))
        self._smallest = 0
        return image


def _overlap(one, other):
    return all(one[n] < other[n + 2] and other[n] < one[n + 2] for n in (0, 1))


def _is_covered(shown, solid):
    """The solid parts of its letters are all of one ink, unless something lies on them."""
    grey = shown.convert("L")
    lightest = ImageChops.multiply(grey, solid).getextrema()[1]
    darkest = ImageChops.lighter(grey, ImageChops.invert(solid)).getextrema()[0]
    return lightest - darkest > 60
