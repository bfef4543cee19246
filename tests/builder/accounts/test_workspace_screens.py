import pytest

from builder.accounts.models import Activity, Workspace
from builder.games.models import Game
from builder.reports import recipients
from builder.reports.models import Recipient
from tests.builder.accounts.team import client_of, person, url

LIST = "/admin/accounts/workspace/"


@pytest.fixture
def acme(db):
    return Workspace.objects.create(name="Acme", slug="acme")


def test_a_workspace_is_added_renamed_and_deleted_once_empty(admin_client):
    added = admin_client.post(f"{LIST}add/", {"name": "Acme", "slug": "acme", "_save": 1})
    acme = Workspace.objects.get(slug="acme")
    assert added.url == url(acme)
    admin_client.post(url(acme, "rename"), {"name": "<Acme>", "slug": "other"})
    assert "&lt;Acme&gt;" in admin_client.get(LIST).text

    game = Game.objects.create(name="Shoes", slug="shoes", workspace=acme)
    assert "still has 1 game" in admin_client.post(url(acme, "delete")).text
    default = Workspace.objects.default()
    assert "This workspace stays" in admin_client.post(url(default, "delete")).text
    game.delete()
    admin_client.get(url(acme, "delete"))
    assert Workspace.objects.filter(slug="acme").exists()
    admin_client.post(url(acme, "delete"))
    assert list(Workspace.objects.all()) == [default]


def test_members_are_added_changed_and_removed_on_the_record(admin_client, acme):
    ana = person("ana")
    admin_client.post(url(acme, "add_member"), {"username": "ana", "roles": "analyst"})
    which = {"member": ana.memberships.get().pk}
    assert "Tick at least one" in admin_client.post(url(acme, "member"), which, follow=True).text
    admin_client.post(url(Workspace.objects.default(), "member"), which | {"remove": 1})
    for change in ({"roles": ["editor", "lead_manager"]}, {"remove": 1}):
        for _ in range(2):
            admin_client.post(url(acme, "member"), which | change)
    assert list(Activity.objects.order_by("pk").values_list("summary", flat=True)) == [
        "Made ana Analyst.",
        "Made ana Editor and Lead manager.",
        "Removed ana from the workspace.",
    ]


def test_a_member_sees_only_their_workspace_and_no_control_that_would_refuse(acme):
    client = client_of(person("ana", acme, ["publisher"]))
    page = client.get(LIST, follow=True).text
    assert "Acme" in page
    for name in ("rename", "delete", "invite", "invitation", "add_member", "member"):
        assert url(acme, name) not in page
        assert client.post(url(acme, name)).status_code == 403
        assert client.post(url(Workspace.objects.default(), name)).status_code == 404
    assert client.get(url(Workspace.objects.default())).status_code == 404


def test_a_team_with_one_workspace_has_no_menu_entry_for_it(admin_client):
    editor = client_of(person("ana", groups=["Editor"]))
    member = client_of(person("bo", Workspace.objects.default(), ["editor"]))
    shown = [LIST in each.get("/admin/").text for each in (editor, member, admin_client)]
    assert shown == [False, True, True]
    Workspace.objects.create(name="Acme", slug="acme")
    assert LIST in editor.get("/admin/").text


def test_ending_access_ends_the_weekly_mail(admin_client, admin_user, acme):
    ana = person("ana", acme, ["analyst"])
    game = Game.objects.create(name="Shoes", slug="shoes", workspace=acme)
    recipients.add(game, ["Ana@example.com", "bo@example.com"], admin_user)
    admin_client.post(f"/admin/auth/user/{ana.pk}/end-access/")
    assert [each.email for each in game.report_recipients.all()] == ["bo@example.com"]


def test_leaving_a_workspace_ends_only_its_weekly_mail(admin_client, admin_user, acme):
    ana = person("ana", acme, ["analyst"])
    for home in (acme, Workspace.objects.default()):
        game = Game.objects.create(name=home.name, slug=home.slug, workspace=home)
        recipients.add(game, ["ana@example.com"], admin_user)
    admin_client.post(url(acme, "member"), {"member": ana.memberships.get().pk, "remove": 1})
    assert [each.game.slug for each in Recipient.objects.all()] == ["default"]


def test_a_deleted_workspace_stays_on_record(admin_client, acme):
    admin_client.post(url(acme, "delete"))
    assert (
        "Deleted the workspace Acme."
        in admin_client.get("/admin/workspaces/default/activity/").text
    )
