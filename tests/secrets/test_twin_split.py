"""Twin games in which the party is split, and one half of it sees the secrets.

Ana's player is always at the inn, which is the same in both games, or has what she saw of the keep
taken back. The site runs in this process, so that a leak can be planted in it.
"""

import pytest

from tests.secrets.test_twin_pasts import UNROLLED, Evening
from tests.secrets.twins import assert_same
from tests.secrets.world import KINDS, World
from vtt.table import whereabouts
from vtt.table.commands import draft, history
from vtt.table.ledgers import ledger_for
from vtt.table.live.feed import Feed
from vtt.table.past import published, reading
from vtt.table.projection import audience, events, view
from vtt.table.projection.audience import SPECTATOR, Viewer

pytestmark = [pytest.mark.slow, pytest.mark.django_db(transaction=True)]

ANA, BO = 2, 3
"""Their players' seats."""


def seat_both(evening, shown):
    """Ana's player is the only guest whose pages are compared."""
    evening.do("show_scene", scene=shown)
    evening.join("player", name="Pia")
    evening.join("player", name="Quin")
    evening.guests.pop()
    evening.do("assign", shown, target="ana", seat=ANA)
    evening.do("assign", evening.keep, target="bo", seat=BO)


def explore_the_keep(evening):
    """Whoever is there sees all of it, with a fight, a drawing, and a change that is undone."""
    keep, lurker = evening.keep, evening.world.lurkers[1]["id"]
    evening.do("set_fog", keep, mode="none")
    evening.do("start_combat", keep, order=[lurker, "bo"], initiative={lurker: 9, "bo": 1})
    label = {"shape": "label", "points": [[1, 1]], "text": evening.world.text()[:80]}
    evening.do("draw", keep, id="sign", drawing=label)
    evening.do("gm_health", keep, target="bo", health=len(evening.world.lurkers))
    evening.do("undo")


def left_at_the_inn(evening):
    """A spectator and a late joiner, too, have only the scene shown."""
    seat_both(evening, evening.inn)
    evening.join("spectator", name="Cy")
    evening.do("send_to_scene", evening.keep, targets=["bo"], scene=evening.keep)
    evening.do("start_combat", evening.inn, **UNROLLED)
    explore_the_keep(evening)
    evening.join("player", name="Late")
    return [Viewer("player", ANA), SPECTATOR]


def sent_to_the_inn(evening):
    """So has a spectator who follows her."""
    seat_both(evening, evening.keep)
    evening.join("spectator", name="Cy")
    evening.do("send_to_scene", targets=["ana"], scene=evening.inn)
    evening.do("set_spectating", scene=evening.inn)
    evening.do("start_combat", evening.inn, **UNROLLED)
    explore_the_keep(evening)
    return [Viewer("player", ANA), SPECTATOR]


def sent_by_mistake(evening):
    seat_both(evening, evening.inn)
    evening.do("set_fog", evening.keep, mode="none")
    evening.do("send_to_scene", targets=["ana"], scene=evening.keep)
    evening.do("undo")
    return []


def reset_below(evening):
    seat_both(evening, evening.inn)
    evening.do("send_to_scene", targets=["ana"], scene=evening.keep)
    evening.do("set_fog", evening.keep, mode="none")
    evening.do("set_fog", evening.keep, mode="sight")
    evening.do("reset_fog", evening.keep)
    return []


def published_at_the_inn(evening):
    sent_to_the_inn(evening)
    first = evening.last - 5
    evening.do("publish", first=first, last=evening.do("end_combat", evening.inn))
    return []


def live(evening, viewers):
    """The frames that these viewers' sockets would have been sent, from the first entry on."""
    ledger = ledger_for(evening.seat.campaign_id)
    feed = Feed(ledger.moment_at(0), view.Projectors())
    for viewer in viewers:
        feed.admit(viewer)
    moments = ledger.moments_after(feed.moment, evening.last)
    return [frame for moment in moments for frame in feed.advance(moment)]


def heard_in_twins(story):
    for kinds in ((), KINDS):
        evening = Evening(World(0, kinds))
        viewers = story(evening)
        yield live(evening, viewers) + evening.heard()


@pytest.mark.parametrize(
    "story", [left_at_the_inn, sent_to_the_inn, sent_by_mistake, reset_below, published_at_the_inn]
)
def test_twins_are_alike_to_whoever_was_elsewhere(story):
    assert_same(*heard_in_twins(story))


def words_for_anybody(happenings, side, seat, words=history.words_for_side):
    return words(happenings, side, None)


LEAKS = {
    "lines of the scene shown": (sent_to_the_inn, [(draft, "looking_otherwise", lambda *_: ())]),
    "lines of a scene apart": (left_at_the_inn, [(events, "_was_there", lambda *_: True)]),
    "the view": (sent_to_the_inn, [(view, "seen_by", lambda table, seat: table)]),
    "tiles": (sent_to_the_inn, [(audience, "scene_apart", lambda table, seat: None)]),
    "the words of undo": (
        sent_to_the_inn,
        [
            (history, "words_for_side", words_for_anybody),
            (history, "seen_by", lambda table, seat: whereabouts.as_if_shown(table, None)),
        ],
    ),
    "an undone journey": (sent_by_mistake, [(reading, "open_to", lambda table, seat: [None])]),
    "a reset": (reset_below, [(reading, "seen_by", lambda table, seat: table)]),
    "a published fight": (published_at_the_inn, [(published, "_scene_of", lambda each: None)]),
}


@pytest.mark.parametrize("leak", LEAKS)
def test_a_planted_leak_is_caught(leak, monkeypatch):
    story, faults = LEAKS[leak]
    for fault in faults:
        monkeypatch.setattr(*fault)
    one, other = heard_in_twins(story)
    assert one != other
