"""The inks."""

Ink = tuple[int, int, int]

BLACK = (0, 0, 0)
NIGHT = (16, 20, 36)
DUSK = (28, 33, 56)
SLATE = (44, 52, 80)
STEEL = (112, 128, 164)
MIST = (160, 172, 200)
SILVER = (196, 204, 220)
CREAM = (248, 240, 220)
BONE = (204, 192, 164)
GOLD = (252, 200, 72)
BRONZE = (220, 148, 92)
BRASS = (184, 136, 64)
LEATHER = (62, 36, 28)
GREEN = (12, 116, 72)
MINT = (104, 212, 148)
RED = (204, 40, 48)
WINE = (108, 16, 36)
SAND = (240, 196, 120)
RUST = (164, 84, 32)
VIOLET = (84, 52, 152)
CYAN = (88, 224, 240)
TEAL = (20, 92, 120)

# One for each seat. Each is light enough to carry a dark initial.
SEATS: tuple[Ink, ...] = (
    (255, 148, 84),
    (96, 184, 255),
    (120, 220, 140),
    (255, 132, 184),
    (188, 152, 255),
    (232, 220, 104),
    (84, 220, 212),
    (255, 116, 108),
)
