"""Holding scenes against what their host set, and sheets against their rolls."""

from collections import Counter, defaultdict

from bot.features.campaigns.policy import scene_of
from bot.features.campaigns.state import CHARACTER, POOLS, ROLL
from tests.support import reading
from tests.support.loopback.audit import LOST, MISCAST, REPEATED
from tests.support.loopback.campaign import IN_CHARACTER, POOL, stake_at


class CampaignAudit:
    def __init__(self, audit, casts, rollers):
        self._audit, self._sql, self._casts, self._rollers = audit, audit.sql, casts, rollers
        self._wrong = audit.problems[MISCAST]
        self._prompts = {}  # by roll: the latest shown
        self._messages = defaultdict(set)  # by roll
        rollers[0].discord.backend.watchers.append(self._watch)

    def _watch(self, message):
        if control := reading.control(message, "roll"):
            _, roll_id, prompt, *_ = reading.parts(control)
            self._prompts[roll_id] = max(int(prompt), self._prompts.get(roll_id, 0))
            self._messages[roll_id].add(message.id)

    def check(self):
        """At any time when the program is not running."""
        counts, problems = self._audit.counts, self._audit.problems
        counts["scenes dealt"] = sum(map(self._check_scenes, self._casts))
        rolls = {key: ROLL.loads(saved) for key, saved in self._sql("SELECT id, record FROM rolls")}
        counts["rolls from sheets"] = len(rolls)
        for key, prompt in self._prompts.items():
            if key not in rolls or rolls[key].prompt < prompt:
                problems[LOST].add((key, "an answer to a roll"))
        problems[REPEATED].update(key for key, ids in self._messages.items() if len(ids) > 1)
        for roller in self._rollers:
            if roller.has_sheet:
                user_id = roller.people[roller.host]
                self._check_sheet(user_id, [r for r in rolls.values() if r.user_id == user_id])

    def _check_scenes(self, cast):
        tables = self._audit.tables("channel_id = ? AND game IS NOT NULL", cast.channel_id)
        due = {(cast.people[name], name + IN_CHARACTER, n) for name, n in cast.purses.items()}
        for table in tables:
            scene, purses = scene_of(table), table.match.state.purses
            found = {(s.user_id, s.character, n) for s, n in zip(table.seats, purses, strict=False)}
            terms = scene and (scene.stake, scene.single_hand)
            if found != due or terms != (stake_at(table.id), cast.single_hand):
                self._wrong.add((table.id, "not as it was set"))
        return len(tables)

    def _check_sheet(self, user_id, rolls):
        """Each re-roll and each failure has cost it once. One that is not saved cost nothing."""
        cost = Counter()
        for roll in rolls:
            cost.update(roll.sheet.spent)
            cost[roll.sheet.risks] += roll.sheet.lost
            if sum(roll.sheet.spent.values()) != roll.test.spent:
                self._wrong.add((roll.id, "re-rolls"))
        rows = self._sql("SELECT record FROM characters WHERE user_id = ?", user_id)
        found = [{name: p.left for name, p in CHARACTER.loads(r).pools.items()} for (r,) in rows]
        if found != [{name: POOL - cost[name] for name in POOLS}]:
            self._wrong.add((user_id, "pools", repr(found), repr(cost)))
