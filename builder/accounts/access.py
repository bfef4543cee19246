"""Says who may change whose account, and ends a person's access."""

from django.contrib.auth.models import Permission, User
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import Q, QuerySet
from django.dispatch import Signal
from rest_framework.authtoken.models import Token

from builder.accounts.activity import copy_to, record
from builder.accounts.models import Invitation, Workspace

LAST_ADMINISTRATOR = (
    "This is the last administrator who can log in. Make someone else an administrator first."
)

access_ended = Signal()  # with `by`, `person` and the `workspaces`, inside the transaction


def permission_names(permissions: QuerySet[Permission]) -> set[str]:
    pairs = permissions.values_list("content_type__app_label", "codename")
    return {f"{app}.{codename}" for app, codename in pairs}


def holds_as_much(by: User, person: User) -> bool:
    """Whoever can set a person's password can act as them, so they must gain nothing by it."""
    if by.is_superuser or person.is_superuser:
        return by.is_superuser
    everywhere = Permission.objects.filter(Q(user=person) | Q(group__user=person))
    return by.has_perms(permission_names(everywhere)) and all(
        by.has_perms(each.permissions, each) for each in person.memberships.all()
    )


def is_last_administrator(person: User) -> bool:
    """Locks the administrators until the transaction ends, so two cannot remove each other."""
    administrators = User.objects.filter(is_superuser=True, is_staff=True, is_active=True)
    locked = administrators.select_for_update().order_by("pk")
    return [each for each in locked if each.has_usable_password()] == [person]


def record_about(by: User, person: User, summary: str) -> None:
    """Records a change to an account for administrators, and in each of the person's workspaces."""
    entry = record(by, None, "access", summary)
    for membership in person.memberships.select_related("workspace"):
        copy_to(membership.workspace, entry)


@transaction.atomic
def end_access(by: User, person: User) -> None:
    """Takes away every way in and every role. The account stays, so that history keeps its name."""
    if is_last_administrator(person):
        raise PermissionDenied(LAST_ADMINISTRATOR)
    record_about(by, person, f"Ended all access of {person}.")
    person.is_active = person.is_staff = person.is_superuser = False
    person.set_unusable_password()  # sessions and reset links are signed with the old one
    person.save()
    person.groups.clear()
    person.user_permissions.clear()
    person.memberships.all().delete()
    person.sent_invitations.all().delete()
    Invitation.objects.addressed_to(person).delete()
    Token.objects.filter(user=person).delete()
    access_ended.send(User, by=by, person=person, workspaces=Workspace.objects.all())
