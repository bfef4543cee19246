"""A whole prize game of 24 days on a moved clock, with a prize hunter among the players."""

from collections import Counter
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
import time_machine
from django.utils import timezone

from builder.webhooks.sending import send_due
from player.models import Award, Moment, Ticket
from tests.plays import Visitor
from tests.promotions.players import Hunter, Mailbox, call, fill_in
from tests.promotions.promoter import FORM, Promoter
from tests.staff import api_as

BERLIN = ZoneInfo("Europe/Berlin")
EVE, DAYS = date(2027, 3, 14), 24  # summer time begins on day 14
HOURS = {"from_hour": 9, "to_hour": 21}
STICKERS = 10
ENTRIES = {
    "entries_per_person": 1,
    "entries_period": "day",
    "rounds_per_entry": 3,
    "verify_email": True,
    "refuse_disposable": True,
    "mail_prizes": True,
}


def at(day, hour=0, minute=0):
    return datetime.combine(EVE + timedelta(days=day), time(hour, minute), BERLIN)


def waiting():
    """Names the prizes whose moments have passed. The test may look, which no player can."""
    moments = Moment.objects.filter(taken=False, at__lte=timezone.now())
    return sorted(moments.values_list("prize__name", flat=True))


class Campaign:
    """Runs the days, and keeps its own books of what each try must win."""

    def __init__(self, clock, smtp):
        self.clock, self.smtp, self.hunter = clock, smtp, Hunter(smtp)
        self.early, self.late = Mailbox("anna", smtp), Mailbox("annawork", smtp)
        self.others = [Mailbox(f"player{number}", smtp) for number in range(8)]
        self.won, self.entries = [], 0  # each prize as its day, name, code and mailbox
        self.tries, self.foiled = Counter(), Counter()

        schedule = {"starts_at": at(1), "ends_at": at(23), "time_zone": BERLIN.key}
        self.game = game = Promoter(api_as("Publisher", "Lead manager"), "easter", **schedule)
        self.releases = [game.publish()]  # with no form
        game.change(**FORM, **ENTRIES)
        game.add_prize("Bike", "moments", 4, **HOURS)
        self.vouchers = game.add_prize("Voucher", "moments", 44, codes=60, **HOURS)
        game.add_prize("Sticker", "every_win", STICKERS)
        self.trip = game.add_prize("Trip", "draw", 1)
        self.releases.append(game.publish())

    def move_to(self, *when):
        self.clock.move_to(at(*when).timestamp())

    def enter(self, mailbox):
        self.entries += 1
        return mailbox.enter(self.releases[-1])

    def claim(self, day, mailbox, win=None):
        """An entry's try takes the first prize in the list that is to be had."""
        win = win or self.enter(mailbox)
        stickers = STICKERS - sum(name == "Sticker" for _, name, _, _ in self.won)
        due = next(iter(waiting()), "Sticker" if stickers else None)
        answer = call(win, "prize")
        assert (answer["prize"] or {}).get("name") == due, (day, answer)
        self.tries[mailbox] += 1
        if due:
            self.won.append((day, due, answer["code"], mailbox))

    def morning(self, day):
        self.move_to(day, 8)
        assert waiting() == []
        self.claim(day, self.hunter.early)
        self.claim(day, self.early)
        self.enter(self.hunter.late)
        refused = fill_in(Visitor(self.releases[-1]), self.early.email)
        if refused["why"] == "day":
            assert refused["back_at"] == at(day + 1).isoformat()
        else:
            assert (day, refused["why"]) == (DAYS, "ending")

    def evening(self, day):
        hunter, ripe, awards = self.hunter, waiting(), Award.objects.count()
        for trick, win in hunter.tricks(self.releases, day):
            call(win, "prize")
            assert Award.objects.count() == awards, f"Day {day}: {trick} won a prize."
            self.foiled[trick] += bool(ripe)
        assert waiting() == ripe
        # It claims the morning's win now, as a person who plays in the evening would, or hoards it.
        hunter.hoarded = hunter.late.latest if day % 2 else None
        if not hunter.hoarded:
            self.claim(day, hunter.late, hunter.late.latest)
        self.claim(day, self.late)
        for mailbox in self.others:
            if waiting():
                self.claim(day, mailbox)


@pytest.fixture
def campaign(transactional_db, smtp):
    with time_machine.travel(at(0, 23, 50).timestamp(), tick=False) as clock:
        yield Campaign(clock, smtp)


def test_a_script_gets_no_more_tries_than_a_person_and_every_prize_goes_out_once(campaign):
    game, hunter = campaign.game, campaign.hunter
    campaign.move_to(1, 0, 5)  # the release with no form has only just been replaced
    assert call(Visitor(campaign.releases[0]).win(), "prize")["cause"] == "no_entry"

    for day in range(1, DAYS + 1):
        campaign.morning(day)
        campaign.move_to(day, 21)
        if day == 10:
            game.call("patch", f"prizes/{campaign.vouchers}/", {"quantity": 56})
        if day == 16:
            game.change(ends_at=at(DAYS + 1), starting_moves=8)
            campaign.releases.append(game.publish())
        campaign.evening(day)

    assert len(campaign.foiled) == 9
    assert min(campaign.foiled.values()) >= 10  # days on which a prize was there for the taking
    tries = campaign.tries
    assert tries[hunter.early] == tries[campaign.early] == tries[campaign.late] == DAYS
    assert tries[hunter.late] == DAYS // 2
    check_the_prizes(campaign)
    check_the_draw(campaign)


def check_the_prizes(campaign):
    won = campaign.won
    assert Counter(name for _, name, _, _ in won) == {"Bike": 4, "Voucher": 56, "Sticker": STICKERS}
    stored = Award.objects.order_by("pk").values_list("prize__name", "code__text")
    assert list(stored) == [(name, code) for _, name, code, _ in won]
    assert len({code for _, _, code, _ in won if code}) == 56
    pace = Counter(day for day, name, _, _ in won if name == "Voucher")
    assert [pace[day] for day in range(1, 10)] == [2] * 9
    assert {pace[day] for day in range(11, DAYS + 1)} <= {1, 2, 3, 4}
    assert {each.at.astimezone(BERLIN).hour for each in Moment.objects.all()} <= {*range(9, 21)}

    send_due()
    for _, _, code, mailbox in won:
        words = [mail.get_body(["plain"]).get_content().split() for mail in mailbox.mails()]
        assert not code or sum(code in each for each in words) == 1


def check_the_draw(campaign):
    campaign.move_to(DAYS + 1, 9)
    assert "no longer" in fill_in(Visitor(campaign.releases[-1]), "late@example.com")["error"]
    tickets = Counter(Ticket.objects.values_list("person", flat=True))
    assert (tickets.total(), max(tickets.values())) == (campaign.entries, DAYS)
    draw = campaign.game.call("post", "draws/", {"reserves": 2})
    assert (draw["prizes"][0]["tickets"], draw["prizes"][0]["winners"]) == (campaign.entries, 1)
    assert [campaign.game.call("post", "draws/1/award/")["awarded"] for _ in range(2)] == [1, 0]
    assert Award.objects.filter(drawn=True, prize=campaign.trip).count() == 1
