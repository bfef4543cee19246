"""The roles. A group gives one in every workspace, and a membership gives it in one."""

from typing import Any

from django.contrib.auth.models import Group, Permission

ANALYST = ["games.view_game"]
EDITOR = [*ANALYST, "games.add_game", "games.change_game"]
ENDPOINTS = [f"webhooks.{verb}_endpoint" for verb in ("view", "add", "change", "delete")]
WEBHOOKS = [*ENDPOINTS, "webhooks.view_delivery"]
PUBLISHER = [*EDITOR, "games.publish_game", "games.delete_game", *WEBHOOKS]
LEAD_MANAGER = [*ANALYST, "player.view_lead", "player.delete_lead"]

PERMISSIONS = {
    "analyst": ANALYST,
    "editor": EDITOR,
    "publisher": PUBLISHER,
    "lead_manager": LEAD_MANAGER,
}
TITLES = {role: role.replace("_", " ").capitalize() for role in PERMISSIONS}
EVERY_PERMISSION = frozenset().union(*PERMISSIONS.values())
MANAGE = "accounts.change_membership"  # of members, in every workspace; no role has it


def roles_with(permission: str) -> list[str]:
    return [role for role, granted in PERMISSIONS.items() if permission in granted]


def create_groups(**kwargs: Any) -> None:
    """Creates a group for each role. One that exists is left as the operator has changed it."""
    for role, permissions in PERMISSIONS.items():
        group, is_new = Group.objects.get_or_create(name=TITLES[role])
        if is_new:
            codenames = [permission.partition(".")[2] for permission in permissions]
            group.permissions.set(Permission.objects.filter(codename__in=codenames))
