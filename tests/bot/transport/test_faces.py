"""Avatars, through the real cog. simcord answers for the CDN from memory."""

import threading
from io import BytesIO

import pytest
from PIL import Image, ImageColor

from bot.transport import faces
from tests.support.loopback.avatars import picture, png

RED, BLUE = (200, 0, 0), (0, 0, 200)


def plain(colour, size=(128, 128)):
    return png(Image.new("RGBA", size, colour))


class Cdn:
    def __init__(self, world):
        self.world, self.asked, self.files = world, [], {}
        world.env.backend.cdn.get = self._get

    def _get(self, url):
        self.asked.append(name := url.rpartition("/")[2])
        return self.files.get(name.partition(".")[0])

    async def wear(self, person, key, data=None, here_only=False):
        """Change an avatar, and use the bot."""
        backend = self.world.env.backend
        members = backend.guilds[self.world.guild.id].members
        (members if here_only else backend.users)[person.id].avatar = key
        self.files[key] = data
        await self.world.slash(person, "help")

    def face(self, person, guild_id=None):
        transport = self.world.env.bot.services.transport
        return transport.pictures(guild_id or self.world.guild.id).face(person.id)

    def shows(self, person, colour, guild_id=None):
        middle = Image.open(BytesIO(self.face(person, guild_id))).getpixel((48, 48))
        return middle == pytest.approx(colour, abs=4)


@pytest.fixture
def cdn(world):
    return Cdn(world)


async def test_a_face_is_a_small_still_that_is_fetched_once_for_each_avatar(world, cdn):
    await cdn.wear(world.han, "a_moving", picture(0))
    await world.slash(world.han, "help")
    face = Image.open(BytesIO(cdn.face(world.han)))
    assert (face.format, face.mode, face.size) == ("JPEG", "RGB", (96, 96))
    assert len(cdn.face(world.han)) < 4000
    await cdn.wear(world.han, "clear", plain((255, 255, 255, 0), (128, 64)))
    assert cdn.shows(world.han, ImageColor.getrgb(faces.GROUND))
    await cdn.wear(world.han, None)
    assert cdn.face(world.han) is None
    assert cdn.asked == ["a_moving.png?size=128", "clear.png?size=128"]


async def test_an_avatar_for_one_server_shows_only_there(world, cdn):
    await cdn.wear(world.han, "everywhere", plain(RED))
    await cdn.wear(world.han, "here", plain(BLUE), here_only=True)
    assert cdn.shows(world.han, BLUE)
    assert cdn.shows(world.han, RED, guild_id=1)
    await cdn.wear(world.han, None, here_only=True)
    assert cdn.shows(world.han, RED)


@pytest.mark.parametrize(
    "data",
    [None, picture(0)[:900], plain(RED) + bytes(faces.MOST_BYTES), plain(RED, (513, 512))],
    ids=["missing", "cut short", "too many bytes", "too many pixels"],
)
async def test_a_bad_avatar_is_left_alone_for_a_while(world, cdn, data):
    await cdn.wear(world.han, "bad", data)
    await cdn.wear(world.han, "bad", plain(RED))
    assert (cdn.face(world.han), len(cdn.asked)) == (None, 1)
    await world.wait(faces.RETRY_AFTER)
    await world.slash(world.han, "help")
    assert cdn.shows(world.han, RED)


async def test_the_face_that_has_gone_longest_unused_makes_way(world, cdn, monkeypatch):
    monkeypatch.setattr(faces, "MOST_KEPT", 2)
    await cdn.wear(world.han, "han", plain(RED))
    await cdn.wear(world.lando, "lando", plain(RED))
    assert cdn.face(world.han)
    await cdn.wear(world.leia, "leia", plain(RED))
    assert [bool(cdn.face(person)) for person in world.people[:3]] == [True, False, True]


async def test_a_server_without_pictures_fetches_none(world, cdn):
    await world.admin("pictures", enabled=False)
    await cdn.wear(world.han, "han", plain(RED))
    assert not cdn.asked


async def test_forgetting_drops_a_face_and_one_that_is_on_its_way(world, cdn, monkeypatch):
    await cdn.wear(world.han, "here", plain(BLUE), here_only=True)
    asking = (await world.slash(world.han, "forget")).response
    world.env.backend.users[world.han.id].avatar = "late"  # The click itself starts its fetch.
    cdn.files["late"] = plain(RED)
    services, forgotten = world.env.bot.services, threading.Event()
    shrink, note = faces._shrink, services.caretaker.note_forgetting
    monkeypatch.setattr(faces, "_shrink", lambda data: forgotten.wait(30) and shrink(data))
    monkeypatch.setattr(
        services.caretaker, "note_forgetting", lambda user: forgotten.set() or note(user)
    )
    await world.press(world.han, "Forget me", asking)
    assert len(cdn.asked) == 2
    assert cdn.face(world.han) is cdn.face(world.han, guild_id=1) is None
