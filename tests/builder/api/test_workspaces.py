import pytest
from django.contrib.auth.models import User

from builder.accounts.models import Activity, Membership, Workspace
from builder.brands.models import BrandKit
from tests.builder.walls.clients import member, published, workspace
from tests.staff import Api, api_as, token_header

ALL, ACME, GAMES = "/api/v1/workspaces/", "/api/v1/workspaces/acme/", "/api/v1/games/"


@pytest.fixture
def root(admin_user):
    return Api(headers=token_header(admin_user))


def slugs(answer):
    return [each["slug"] for each in answer.json()["results"]]


def test_a_workspace_is_made_renamed_and_deleted_once_it_is_empty(root):
    acme = {"name": "Acme", "slug": "acme"}
    assert [root.post(ALL, acme).status_code for _ in range(2)] == [201, 400]
    assert root.patch(ACME, {"name": "Acme Ltd"}).json() == acme | {"name": "Acme Ltd"}
    assert "cannot change" in root.patch(ACME, {"slug": "other"}).json()["slug"][0]
    assert root.post(GAMES, {"name": "One", "workspace": "acme"}).json()["workspace"] == "acme"
    assert root.post(GAMES, {"name": "Two"}).json()["workspace"] == "default"
    assert slugs(root.get(GAMES, {"workspace": "acme"})) == ["one"]
    assert "still has games" in root.delete(ACME).json()["detail"]
    assert root.patch(f"{GAMES}one/", {"workspace": "default"}).json()["workspace"] == "default"
    assert root.delete(ACME).status_code == 204
    assert Activity.objects.get(workspace=None).summary == "Deleted the workspace Acme Ltd."
    assert "it stays" in root.delete(f"{ALL}default/").json()["detail"]


def test_members_are_added_changed_and_removed(root):
    workspace("acme")
    ann = Api(headers=token_header(User.objects.create(username="ann@example.com")))
    members, one = f"{ACME}members/", f"{ACME}members/ann@example.com/"
    sent = {"username": "ann@example.com", "roles": ["analyst"]}
    assert [root.post(members, sent).status_code for _ in range(2)] == [201, 201]
    assert root.get(members).json()["results"] == [sent]
    assert root.get(f"{members}%00/").status_code == 404
    assert slugs(ann.get(ALL)) == ["acme"]
    assert ann.post(GAMES, {"name": "One"}).status_code == 403
    assert root.patch(one, {"roles": ["editor"]}).json()["roles"] == ["editor"]
    assert ann.post(GAMES, {"name": "One"}).json()["workspace"] == "acme"
    assert ann.patch(one, {"roles": ["publisher"]}).status_code == 403
    for wrong in ({"username": "nobody"}, {"roles": []}, {"roles": ["owner"]}):
        assert root.post(members, sent | wrong).json().keys() == wrong.keys()
    assert root.delete(one).status_code == 204
    assert ann.get(f"{GAMES}one/").status_code == 403


def test_a_role_counts_only_in_its_own_workspace(db):
    published(member("ann", acme := workspace("acme")), "one")
    bea = member("bea", workspace("own"))
    Membership.objects.create(workspace=acme, user=bea.user, roles=["analyst"])
    game = f"{GAMES}one/"
    assert bea.get(game).status_code == 200
    refused = [
        bea.patch(game, {"name": "Mine"}),
        bea.post(f"{game}unpublish/"),
        bea.delete(game),
        bea.get(f"{game}leads/"),
        bea.get(f"{game}codes/?unused=true"),
        bea.post(GAMES, {"name": "Two", "workspace": "acme"}),
        bea.upload(b"picture", workspace="acme"),
    ]
    assert {each.status_code for each in refused} == {403}
    published(bea, "two")
    assert bea.patch(f"{GAMES}two/", {"name": "Moved", "workspace": "acme"}).status_code == 403
    assert bea.get(f"{GAMES}two/").json()["name"] == "Two"
    assert member("cal", workspace("far"), ["analyst"]).delete(game).status_code == 404


def test_a_new_game_finds_its_workspace_and_starts_from_the_brand_kit(db):
    published(api_as("Publisher"), "sale")
    ann = member("ann", acme := workspace("acme"))
    BrandKit.objects.create(workspace=acme, brand_colour="#112233", card_colour="#445566")
    made = ann.post(GAMES, {"name": "Sale", "card_colour": "#ffffff"}).json()
    assert (made["slug"], made["brand_colour"], made["card_colour"]) == (
        "sale-2",
        "#112233",
        "#ffffff",
    )
    Membership.objects.create(workspace=workspace("two"), user=ann.user, roles=["editor"])
    assert ann.post(GAMES, {"name": "Where"}).json() == {
        "workspace": ["You are in several. Name one."]
    }
    assert Workspace.objects.default().games.count() == 1


def test_a_move_carries_no_endpoint_for_leads_to_where_the_mover_may_not_see_them(db):
    user = User.objects.create(username="ann")
    for slug, roles in {"acme": ["publisher"], "own": ["publisher", "lead_manager"]}.items():
        Membership.objects.create(workspace=workspace(slug), user=user, roles=roles)
    ann = Api(headers=token_header(user))
    ann.post(GAMES, {"name": "One", "workspace": "own"})
    hook = ann.post("/api/v1/webhooks/", {"game": "one", "url": "https://example.com/"}).json()
    refused = ann.patch(f"{GAMES}one/", {"workspace": "acme"})
    assert (refused.status_code, "Lead manager" in refused.json()["detail"]) == (403, True)
    ann.patch(f"/api/v1/webhooks/{hook['id']}/", {"event_types": ["cta.clicked"]})
    assert ann.patch(f"{GAMES}one/", {"workspace": "acme"}).json()["workspace"] == "acme"
