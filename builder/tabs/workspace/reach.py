from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from builder.accounts.models import Workspace
from builder.accounts.roles import MANAGE


def workspace_named(request: HttpRequest, slug: str) -> Workspace:
    """Finds a workspace, or answers 404 to someone who neither works in it nor manages people."""
    if request.user.has_perm(MANAGE):
        return get_object_or_404(Workspace, slug=slug)
    return get_object_or_404(Workspace.objects.reachable_by(request.user), slug=slug)
