from rest_framework.authtoken.models import TokenProxy


class Token(TokenProxy):
    """Named for its user. The library names it by its key, which the admin would show and log."""

    class Meta:
        proxy = True
        verbose_name = "API token"
        default_permissions = ()

    def __str__(self) -> str:
        return f"API token of {self.user}"
