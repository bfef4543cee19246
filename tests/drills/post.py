"""A mail server that misbehaves whenever the receiver does, and judges what reached it."""

from collections import defaultdict
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from urllib.parse import urlencode

from tests.servers import free_port
from tests.servers.smtp import smtp_server

MAILS_A_FAULT = 2
CSRF = "a" * 32


class PostOffice(ExitStack):
    """Where the receiver drips, this server is dead instead."""

    def __init__(self):
        super().__init__()
        self.port, self.inboxes, self.is_dead = free_port(), [], True
        self.expected = {}  # a text that each mail must hold, by its address
        self.url = f"smtp://127.0.0.1:{self.port}"

    def set_mood(self, mood):
        if mood == "drip":
            self.close()
        else:
            if self.is_dead:
                self.inboxes.append(self.enter_context(smtp_server(port=self.port)))
            self.inboxes[-1].mood = mood
        self.is_dead = mood == "drip"

    def order(self, web, session):
        """Has an administrator ask for test mails. Each is owed once its request is answered."""
        headers = {
            "Content-Type": "application/x-www-form-urlencoded",
            "Cookie": f"{session}; csrftoken={CSRF}",
            "X-CSRFToken": CSRF,
        }
        for _ in range(MAILS_A_FAULT):
            address = f"reader{len(self.expected)}@example.com"
            with closing(HTTPConnection("127.0.0.1", web.port, timeout=30)) as connection:
                form = urlencode({"address": address})
                connection.request("POST", "/admin/webhooks/mail/test/", form, headers)
                assert connection.getresponse().getheader("Location") == "/admin/webhooks/mail/"
            self.expected[address] = ""

    def offered(self):
        return [mail for inbox in self.inboxes for mail in inbox.offered]

    def arrived(self):
        mails = (mail for inbox in self.inboxes for mail in inbox if mail["To"] in self.expected)
        return {
            mail["To"]
            for mail in mails
            if self.expected[mail["To"]] in mail.get_body(["plain"]).get_content()
        }

    def misses(self):
        ids = defaultdict(set)
        for mail in self.offered():
            ids[mail["To"]].add(mail["Message-ID"])
        counts = {
            "Mails that never arrived": len(self.expected.keys() - self.arrived()),
            "Mails that no one was owed": len(ids.keys() - self.expected.keys()),
            "Mails with more than one Message-ID": sum(len(each) > 1 for each in ids.values()),
        }
        return [f"{name}: {count}" for name, count in counts.items() if count]
