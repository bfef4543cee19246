"""Those who play a promotion, by the calls that the game's page makes."""

import re
from itertools import count

from django.test import Client

from builder.webhooks.sending import send_due
from tests.plays import Visitor
from tests.promotions.mailboxes import spellings

_addresses = count(1)


def call(visitor, path, **more):
    """Each call comes from a new address, so that no limit on addresses does the work."""
    client = Client(REMOTE_ADDR=f"2001:db8:{next(_addresses):x}::1")
    answer = visitor.report(client, path=path, **more)
    assert answer.status_code < 500
    assert answer.status_code != 429, answer.content
    assert not answer.cookies
    return answer.json()


def fill_in(visitor, email, **more):
    return call(visitor, "lead", lead={"email": email, "terms": True}, **more)


class Mailbox:
    """Types the mailed code on a first visit. After that, the browser remembers the entry."""

    def __init__(self, name, smtp):
        self.name, self.email, self.smtp, self.latest = name, f"{name}@gmail.com", smtp, None

    def enter(self, release):
        """Returns the entry's first round, won."""
        visitor = Visitor(release)
        if self.latest and self.latest.release == release:
            answer = call(visitor, "lead", lead={"earlier": self.latest.key})
        else:
            assert fill_in(visitor, self.email)["entry"] == "confirm"
            answer = call(visitor, "confirm", code=self._mailed_code())
        assert answer["entry"] == "made"
        self.latest = visitor
        return visitor.win()

    def _mailed_code(self):
        send_due()
        texts = [mail.get_body(["plain"]).get_content() for mail in self.mails()]
        return re.findall(r"^\d{6}\b", "\n".join(texts), re.MULTILINE)[-1]

    def mails(self):
        return [mail for mail in self.smtp if mail["To"] == self.email]


class Hunter:
    """A script with two mailboxes, a perfect memory and any number of network addresses."""

    def __init__(self, smtp):
        self.early, self.late = Mailbox("hunter", smtp), Mailbox("sniper", smtp)
        self.hoarded = None  # a win from an earlier day that it has not claimed

    def tricks(self, releases, day):
        """Yields the name and the round of each claim that it makes beyond its entries' tries."""
        spent, live = self.early.latest, releases[-1]
        yield "asking again later", spent
        for _ in range(3):  # the last is one more than an entry has
            spent = spent.again().win()
            yield "another round", spent
        if self.hoarded:
            yield "a win held back overnight", self.hoarded
        for release in releases[:-1]:
            fill_in(visitor := Visitor(release), self.early.email)
            yield "an old release", visitor.win()
        yield "no form", Visitor(live).win()

        call(visitor := Visitor(live), "lead", lead={"earlier": self.early.latest.key})
        yield "a remembered entry", visitor.win()
        spelling = spellings(self.early.name)[day % 20]
        yesterday = {"happened_at": 0, "sent_at": 86_400_000}  # as only a kiosk may say
        for trick, email, said in [
            ("another spelling", spelling, "limit"),
            ("a throwaway address", f"{day}@mailinator.com", "disposable"),
            ("a mailbox that it cannot read", f"made.up{day}@example.com", "confirm"),
        ]:
            answer = fill_in(visitor := Visitor(live), email, **yesterday)
            assert answer.get("entry", answer.get("cause")) == said
            yield trick, visitor.win()
