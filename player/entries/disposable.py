from disposable_email_domains import blocklist

from player.text import email_key


def is_disposable(email: str) -> bool:
    """Says whether the address is at a throwaway mail service, or at a subdomain of one."""
    labels = email_key(email).rpartition("@")[2].split(".")
    return any(".".join(labels[start:]) in blocklist for start in range(len(labels) - 1))
