"""Offers roles, groups and permissions as ticks that say what they allow."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.contrib.auth.models import Group, Permission, User
from django.db.models import QuerySet
from django.utils.html import format_html

from builder.accounts.access import permission_names
from builder.accounts.roles import EVERY_PERMISSION, MANAGE, PERMISSIONS, TITLES
from builder.accounts.workspaces import ADD, DELETE, RENAME

ALLOWS = {
    "analyst": "Views games and their results.",
    "editor": "Views and creates games, edits drafts and makes preview links.",
    "publisher": "Edits, publishes, schedules and deletes games, and manages webhooks and codes.",
    "lead_manager": "Views games, and sees, downloads and erases leads.",
}
# Django makes four permissions for every table. These are the ones that a screen asks for.
OFFERED = {
    *EVERY_PERMISSION,
    MANAGE,
    *(ADD, RENAME, DELETE),
    *(
        f"auth.{verb}_{of}"
        for verb in ("view", "add", "change", "delete")
        for of in ("user", "group")
    ),
}


def _tick(title: str, allows: str) -> str:
    return format_html("<span><b>{}</b> <small>{}</small></span>", title, allows)


def role_choices(roles: Iterable[str]) -> list[tuple[str, str]]:
    return [(role, _tick(TITLES[role], ALLOWS[role])) for role in roles]


def allowed_by(group: Group) -> str:
    """Describes what the group holds now, as an operator may have changed it."""
    held = permission_names(group.permissions.all())
    for role, permissions in PERMISSIONS.items():
        if held == set(permissions):
            return ALLOWS[role]
    return ". ".join(each.name for each in group.permissions.all()) or "Allows nothing yet."


def groups_within(by: User) -> QuerySet[Group]:
    groups = Group.objects.order_by("name")
    within = [each.pk for each in groups if by.has_perms(permission_names(each.permissions.all()))]
    return groups.filter(pk__in=within)


def permissions_within(by: User, held: Iterable[Permission]) -> QuerySet[Permission]:
    """Offers those that `by` may give, and those already held, which saving would else remove."""
    given = [name.partition(".")[2] for name in OFFERED if by.has_perm(name)]
    return Permission.objects.filter(codename__in=[*given, *(each.codename for each in held)])


class GroupTicks(forms.ModelMultipleChoiceField):  # type: ignore[type-arg]
    def __init__(self) -> None:
        super().__init__(
            Group.objects.none(),
            label="Roles in every workspace",
            help_text="For one client’s games only, tick none, and add them under Workspaces.",
            required=False,
            widget=forms.CheckboxSelectMultiple({"class": "ticks"}),
        )

    def label_from_instance(self, obj: Any) -> str:
        return _tick(obj.name, allowed_by(obj))


class PermissionTicks(forms.ModelMultipleChoiceField):  # type: ignore[type-arg]
    def __init__(self) -> None:
        super().__init__(
            Permission.objects.none(),
            label="Allowed in every workspace",
            required=False,
            widget=forms.CheckboxSelectMultiple({"class": "ticks in-columns"}),
        )

    def label_from_instance(self, obj: Any) -> str:
        return "Can invite and manage members" if MANAGE.endswith(obj.codename) else str(obj.name)
