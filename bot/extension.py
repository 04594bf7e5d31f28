"""For `load_extension`. Unloading forgets this module, so it holds nothing else."""

from discord.ext import commands

from bot import settings
from bot.cog import Sabacc
from bot.timekeeping import Clock
from bot.transport.sender import Sender
from bot.wiring import Wiring, machine_time


async def setup(client: commands.Bot | commands.AutoShardedBot) -> None:
    if not client.intents.guilds:  # Every server would seem to have removed the bot.
        raise ValueError("Sabacc needs the `guilds` intent.")
    if hasattr(client, "wire_sabacc"):  # `create_bot`'s client has its own settings and sender.
        services = client.wire_sabacc()
    else:
        clock = Clock(machine_time)
        services = Wiring(client, Sender(clock.now), clock, settings.load())
    await client.add_cog(Sabacc(client, services))


async def teardown(client: commands.Bot | commands.AutoShardedBot) -> None:
    await client.remove_cog(Sabacc.__name__)
