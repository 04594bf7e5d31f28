"""Who is in a gathering, under what name, and who may run it."""

from bot.common.names import FORGOTTEN, User
from bot.common.refusal import Refusal
from bot.features.gatherings import schedule
from bot.features.gatherings.state import Entrant, Gathering
from bot.features.gatherings.when import Start
from bot.tables.house_rules import HouseRules
from sabacc.open_tables import is_open_table


def fit_rules(rules: HouseRules) -> HouseRules:
    """A gathering's matches must end, and its places must be the players' own."""
    if is_open_table(rules.options):
        rules = rules.setting("open_table", False)
    return rules.setting("stand_in", "none")


def is_renamed(gathering: Gathering, user: User) -> bool:
    if user.id in gathering.forgetting:
        return False
    known = [entrant.name for entrant in gathering.entrants if entrant.user_id == user.id]
    known += [gathering.host_name] * (gathering.host_id == user.id)
    return any(name != gathering.name_for(user) for name in known)


def rename(gathering: Gathering, user: User) -> None:
    name = gathering.name_for(user)
    if (player := gathering.player_of(user.id)) is not None:
        gathering.entrants[player].name = name
    if gathering.host_id == user.id:
        gathering.host_name = name


def forget(gathering: Gathering, user_id: int) -> None:
    """Where they could come back as somebody new, the bare id stays until it ends."""
    if gathering.host_id == user_id:
        _hand_over(gathering)
    if gathering.live and (user_id in gathering.barred or gathering.keeps_score_of(user_id)):
        gathering.forgetting = [*{*gathering.forgetting, user_id}]
        if (player := gathering.player_of(user_id)) is not None:
            gathering.entrants[player].name = FORGOTTEN
            gathering.entrants[player].withdraw()
    else:
        erase(gathering, user_id)


def erase(gathering: Gathering, user_id: int) -> None:
    for entrant in gathering.entrants:
        if entrant.user_id == user_id:
            entrant.user_id, entrant.name = None, FORGOTTEN
    if not gathering.matches and gathering.phase != "running":
        gathering.entrants = [entrant for entrant in gathering.entrants if entrant.user_id]
    gathering.barred = [other for other in gathering.barred if other != user_id]
    gathering.forgetting = [other for other in gathering.forgetting if other != user_id]


def heir(gathering: Gathering) -> Entrant | None:
    """Who would be host after this one: somebody who is coming or, failing that, who came."""
    unfit = {None, gathering.host_id, *gathering.barred, *gathering.forgetting}
    fit = [entrant for entrant in gathering.entrants if entrant.user_id not in unfit]
    came = (e for e in fit if e.available or gathering.keeps_score_of(e.user_id or 0))
    return min(came, key=lambda entrant: entrant.withdrawn, default=None)


def _hand_over(gathering: Gathering) -> None:
    new = heir(gathering) or Entrant(None, FORGOTTEN)
    gathering.host_id, gathering.host_name = new.user_id or 0, new.name
    gathering.host_is_untold = new.user_id is not None
    if new.user_id is None:
        awaited = gathering.phase == "signup" and gathering.has_audience
        abandon(gathering)
        if awaited:  # Somebody may be Interested in its event.
            schedule.give_notice(gathering, "cancelled")


def note_host_told(gathering: Gathering, host_id: int) -> None:
    gathering.host_is_untold &= gathering.host_id != host_id


def kick(gathering: Gathering, user: User, user_id: int) -> None:
    require_host(gathering, user, "remove someone from")
    player = gathering.player_of(user_id)
    if user_id in (user.id, gathering.host_id):
        raise Refusal("Nobody can remove the host, or themselves. `/sabacc leave` is for that.")
    if player is None or user_id in gathering.barred:
        raise Refusal(f"They are not in the {gathering.OCCASION}.")
    gathering.barred.append(user_id)
    gathering.entrants[player].withdraw()
    if gathering.phase == "signup":
        gathering.entrants = [e for e in gathering.entrants if e.user_id != user_id]


def let_back(gathering: Gathering, user: User, user_id: int) -> None:
    require_host(gathering, user, "let someone back into")
    gathering.barred = [other for other in gathering.barred if other != user_id]


def require_welcome(gathering: Gathering, user: User) -> None:
    if user.id in gathering.barred:
        raise Refusal(
            f"You were removed from this {gathering.OCCASION}. Its host can let you back."
        )


def move(gathering: Gathering, user: User, to: Start, now: float) -> None:
    """If `to` is weekly, the weeks to come move too."""
    require_host(gathering, user, "move")
    require_signup(gathering)
    schedule.move(gathering, to.at, to.zone if to.weekly else None, now)


def cancel(gathering: Gathering, user: User, *, for_good: bool) -> None:
    """If it is weekly, and not `for_good`, next week's is still held."""
    require_host(gathering, user, "cancel")
    if for_good:
        stop_repeating(gathering, user)
    if gathering.phase == "signup" and gathering.has_audience:
        schedule.give_notice(gathering, "cancelled")
    gathering.phase = "cancelled"


def stop_repeating(gathering: Gathering, user: User) -> None:
    require_host(gathering, user, "stop")
    if gathering.schedule:
        gathering.schedule.weekly = None


def abandon(gathering: Gathering) -> None:
    """For good, and with no word to anyone."""
    if gathering.schedule:
        gathering.schedule.weekly = gathering.schedule.notice = None
    if gathering.live:
        gathering.phase = "cancelled"


def require_host(gathering: Gathering, user: User, deed: str) -> None:
    require_live(gathering)
    if user.id != gathering.host_id and not user.moderator:
        raise Refusal(
            f"Only its host or someone with Manage Messages can {deed} the {gathering.OCCASION}."
        )


def require_live(gathering: Gathering) -> None:
    if not gathering.live:
        raise over(type(gathering), gathering)


def over(
    kind: type[Gathering], ended: Gathering | None = None, following: Gathering | None = None
) -> Refusal:
    """`following` is a later week's."""
    called_off = ended is not None and ended.phase == "cancelled"
    news = f"That {kind.OCCASION} {'has been called off' if called_off else 'is over'}."
    if following and following.schedule:
        starts_at = int(following.schedule.starts_at)
        return Refusal(f"{news} The next is on <t:{starts_at}:F>, and has its own message.")
    return Refusal(f"{news} Open another with `/sabacc {kind.KIND}`.")


def require_signup(gathering: Gathering) -> None:
    require_live(gathering)
    if gathering.phase != "signup":
        raise Refusal(f"The {gathering.OCCASION} has already started.")
