"""Whatever is lost on the way, or wherever the bot is killed, each message is there once."""

from tests.support import nights


async def test_a_live_message_that_is_reported_deleted_is_sent_anew(world):
    await nights.plan(world)
    [publisher] = world.env.bot.services.publishers
    first = nights.live(world).id

    async def report(message_id):
        with world.env._bot_scope():
            publisher.live.note_deleted(message_id)
        await world.env.settle()

    await report(first + 1)
    assert nights.live(world).id == first
    world.env.backend.delete_message(world.channel.id, first)
    await report(first)
    assert nights.live(world).id > first
