"""Writes and reads each workspace's record of who did what."""

from django.contrib.auth.models import User
from django.db.models import Exists, OuterRef, Q, QuerySet

from builder.accounts.models import Activity, Workspace
from builder.accounts.models.activity import MAX_SUMMARY, Kind
from builder.accounts.roles import MANAGE
from player.models import Campaign

__all__ = ["Kind", "activity_in", "copy_to", "may_read", "record"]

READERS = ("games.publish_game", "player.view_lead")


def record(
    user: User | None,
    workspace: Workspace | None,
    kind: str,
    summary: str,
    game: Campaign | None = None,
) -> Activity:
    """Adds an entry. Nothing erases one, so a summary must never hold a visitor's data.

    No user means a command on the server, and no workspace means access to all of them.
    """
    return Activity.objects.create(
        workspace=workspace,
        username=user.get_username() if user else "",
        kind=kind,
        summary=summary[:MAX_SUMMARY],
        game_name=game.name if game else "",
    )


def copy_to(workspace: Workspace, entry: Activity) -> None:
    """Shows a workspace's members an entry about all workspaces. Who may read both sees one."""
    workspace.activity.create(
        created_at=entry.created_at, username=entry.username, kind=entry.kind, summary=entry.summary
    )


def may_read(user: User, workspace: Workspace) -> bool:
    return user.has_perm(MANAGE) or any(user.has_perm(each, workspace) for each in READERS)


def activity_in(workspace: Workspace, user: User) -> QuerySet[Activity]:
    """Lists the entries, newest first. Those about all workspaces are for who manages people."""
    if user.has_perm(MANAGE):
        copy_here = Activity.objects.filter(
            workspace=workspace, created_at=OuterRef("created_at"), summary=OuterRef("summary")
        )
        return Activity.objects.filter(
            Q(workspace=workspace) | Q(~Exists(copy_here), workspace=None)
        )
    return Activity.objects.filter(workspace=workspace)
