"""Says who sees every workspace, and deletes one, for the admin and the API alike."""

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import QuerySet

from builder.accounts.activity import record
from builder.accounts.models import Workspace
from builder.accounts.roles import MANAGE

ADD, RENAME, DELETE = (f"accounts.{verb}_workspace" for verb in ("add", "change", "delete"))


def managing_permission(user: User) -> str | None:
    """Finds a permission by which this person manages workspaces, and so sees them all."""
    return next(filter(user.has_perm, (ADD, RENAME, DELETE, MANAGE)), None)


def seen_by(user: User) -> QuerySet[Workspace]:
    workspaces = Workspace.objects.all()
    return workspaces if managing_permission(user) else workspaces.reachable_by(user)


@transaction.atomic
def delete_workspace(by: User, workspace: Workspace) -> None:
    """Raises ProtectedError if it has games. The entry is in no workspace, so it outlives this."""
    workspace.delete()
    record(by, None, "access", f"Deleted the workspace {workspace}.")
