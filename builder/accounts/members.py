"""Gives and takes roles in a workspace. Nobody may give or take one that they lack there."""

from collections.abc import Collection

from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.utils.text import get_text_list

from builder.accounts.access import access_ended
from builder.accounts.activity import record
from builder.accounts.models import Membership, Workspace
from builder.accounts.models.workspace import holds_everywhere
from builder.accounts.roles import MANAGE, PERMISSIONS, TITLES


def role_names(roles: Collection[str]) -> str:
    return str(get_text_list([title for role, title in TITLES.items() if role in roles], "and"))


def grantable_roles(by: User, workspace: Workspace) -> list[str]:
    if not by.has_perm(MANAGE):
        return []
    return [role for role, needed in PERMISSIONS.items() if by.has_perms(needed, workspace)]


def require_grantable(by: User, workspace: Workspace, roles: Collection[str]) -> None:
    if beyond := set(roles).difference(grantable_roles(by, workspace)):
        raise PermissionDenied(
            f"You can give or take only roles that you hold here, and not {role_names(beyond)}."
        )


@transaction.atomic
def set_roles(by: User, workspace: Workspace, user: User, roles: Collection[str]) -> Membership:
    """Makes the person a member with exactly these roles. Repeating it records nothing."""
    locked = Membership.objects.select_for_update()
    membership, _ = locked.get_or_create(workspace=workspace, user=user)
    if changed := set(roles).symmetric_difference(membership.roles):
        require_grantable(by, workspace, changed)
        membership.roles = roles
        membership.save()
        record(by, workspace, "access", f"Made {user} {role_names(roles)}.")
    return membership


@transaction.atomic
def remove_member(by: User, membership: Membership) -> None:
    """Also revokes an invitation to this workspace, which would let the person back in."""
    workspace, user = membership.workspace, membership.user
    require_grantable(by, workspace, membership.roles)
    workspace.invitations.addressed_to(user).delete()
    membership.delete()
    record(by, workspace, "access", f"Removed {user} from the workspace.")
    if not holds_everywhere(user):
        access_ended.send(User, by=by, person=user, workspaces=[workspace])
