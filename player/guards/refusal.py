class Refusal(Exception):
    """Turns down a game's request, with the HTTP status that says why."""

    def __init__(
        self, status: int, message: str, field: str = "", wait: int = 2, cause: str = ""
    ) -> None:
        super().__init__(message)
        self.status = status
        self.field = field  # the form field at fault, if any
        self.wait = wait  # seconds until a 429 may be retried
        self.cause = cause  # names it, so that the page can word it in the visitor's language
