"""How long the daily deal takes to play, and what its par, a board and a streak cost."""

import asyncio
import time
from collections import Counter
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import sabacc
from benchmarks.lengths import DECISION_SECONDS, SHOWDOWN_SECONDS
from bot.features.daily import deal, queries
from bot.settings import Settings
from bot.store.database import Database
from sabacc.lengths import minutes

DAYS = 200
PLAYERS, SERVERS = 1000, 10  # who all play and share on every day of a year
DROID_SECONDS = Settings.model_fields["droid_pause"].default


def play(day: int) -> Counter[str]:
    """With the normal droid in the player's seat."""
    keys = deal.keys_for("benchmark", day)
    rivals, counts = deal.draw_rivals(keys), Counter[str]()
    players = [sabacc.droid("normal", day), *(rival.droid(day) for rival in rivals)]
    game, _ = deal.RULES.kind.start_duplicate(len(players), keys.cards, deal.RULES.chosen)
    while game.result is None and game.view().seats[0].in_match:
        seat = game.waiting_on[0]
        view, move = game.view(seat), game.automatic_move(seat)
        if move is None and seat == 0:
            counts.update(decisions=1, seconds=DECISION_SECONDS)
        elif move is None and view.phase != "discard":  # A draw and its discard are one move.
            counts["seconds"] += DROID_SECONDS
        events = game.play(seat, move or players[seat].choose(view))
        counts["seconds"] += SHOWDOWN_SECONDS * sum(event.ends_hand for event in events)
    started = time.process_time()
    counts["par"] = deal.play_for_par(keys, rivals)
    counts["milliseconds for par"] = round(1000 * (time.process_time() - started))
    counts["credits"] = game.view().seats[0].stack
    return counts


async def time_reading(path: Path) -> None:
    database = Database(path)
    await database.open()
    async with database.transaction() as db:
        shares = ((u % SERVERS, day, u, u % 300) for day in range(365) for u in range(PLAYERS))
        sql = "INSERT INTO daily_shares VALUES (?, ?, ?, 'A', ?, 100, 1, NULL, NULL)"
        await db.executemany(sql, shares)
        await db.execute("INSERT INTO daily_tries SELECT user_id, day, 100, 0 FROM daily_shares")
        await db.execute(
            "INSERT INTO daily_streaks SELECT DISTINCT user_id, 364, 9, 9 FROM daily_tries"
        )
    times = []
    for user in range(100):
        started = time.perf_counter()
        await queries.try_of(database, user, 364)
        await queries.streak_of(database, user)
        await queries.board(database, user % SERVERS, 364)
        times.append(1000 * (time.perf_counter() - started))
    await database.close()
    print(f"A try, a streak and a board, after a year: median {median(times):.1f} ms")


def main() -> None:
    days = [play(day) for day in range(DAYS)]
    for name in days[0]:
        low, *_, high = quantiles(found := [day[name] for day in days], n=10)
        print(f"{name}: median {median(found):.0f}, and {low:.0f} to {high:.0f} on 8 days in 10")
    among_people = minutes(deal.RULES.variant, deal.RULES.chosen, 1 + deal.RIVALS)
    print(f"Minutes by sabacc/pace.py, if all the seats were people's: {among_people}")
    with TemporaryDirectory() as folder:
        asyncio.run(time_reading(Path(folder) / "daily.db"))


if __name__ == "__main__":
    main()
