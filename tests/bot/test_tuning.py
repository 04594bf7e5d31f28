import discord

from bot.operate import tuning


async def test_idle_rate_limits_are_swept_once_a_minute_and_not_for_each_new_channel(monkeypatch):
    client, now = discord.Client(intents=discord.Intents.none()), 1
    tuning.sweep_rarely(client)
    with monkeypatch.context() as patch:
        patch.setattr("time.monotonic", lambda: now)
        patch.setattr("discord.http.Ratelimit.is_inactive", lambda self: True)
        limits = [client.http.get_ratelimit(str(channel)) for channel in range(1000)]
        assert client.http.get_ratelimit("0") is limits[0]
        now += tuning.SWEEP_EVERY
        client.http.get_ratelimit("another")
        assert client.http.get_ratelimit("0") is not limits[0]
