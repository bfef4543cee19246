"""Hands mail for the team or a client to the outbox, from any folder."""

from functools import partial

from player import mail

send_later = partial(mail.send_later, visitor=False)
