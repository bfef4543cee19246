"""A release becomes a playable ad, packaged as each network wants it."""


class NotExportable(Exception):
    """The message names the cause and the cure."""
