"""Says which ids each admin and API route takes. A route with no name goes by its pattern."""

import io

from django.contrib.contenttypes.models import ContentType

from builder.games.models import Game
from tests.folders import picture


def named(prefix, names):
    return "".join(f" {prefix}{name} " for name in names.split())


MODEL_PAGES = "history delete change"
GAME_PAGES = """
    replace duplicate download change preview difficulty looks share preview_link releases publish
    review roll_back unpublish restore leaderboard hide_entry block_words reset_board languages
    kiosk_link kiosk_idle
    add_language translation translation_preview remove_language results results_csv editions_file
    plays_file leads download_leads variants save_test see_variant differences add_variant
    remove_variant take_back make_the_game codes codes_csv code_list discard_code_list
    forget_struck_codes remove_codes download_texts import_texts export_plan export_file export
    new_draw draw draw_record draw_tickets award_draw award_place disqualify
    export_status export_package history delete move report report_link report_recipient
    prizes prize move_prize withdraw_prize winners hand_over download_winners
"""

# By what the first id in the address names.
BY_THING = {
    "game": named("games_game_", GAME_PAGES) + "admin/games/game/<int:object_id>/",
    "slug": """
        game-detail game-checks game-publish game-results game-roll-back game-unpublish
        kiosk-link
        draw-list draw-detail draw-tickets draw-award place-list place-award place-disqualify
        release-list release-detail play-list play-detail lead-list lead-detail code-list
        code-strike-off code-refusal-list prize-refusal-list
        export-list export-detail report-link
        prize-list prize-detail winner-list winner-detail
    """,
    "workspace": named(
        "accounts_workspace_", "change rename delete invite add_member member invitation"
    ),
    "workspace_slug": """
        workspace-detail member-list member-detail workspace_brand workspace_activity
    """,
    "user": named("auth_user_", f"{MODEL_PAGES} password_change end_access")
    + named("api_token_", MODEL_PAGES)
    + "admin/auth/user/<path:object_id>/ admin/api/token/<path:object_id>/",
    "group": named("auth_group_", MODEL_PAGES) + "admin/auth/group/<path:object_id>/",
    "endpoint": named("webhooks_endpoint_", f"{MODEL_PAGES} test rotate resend")
    + named("endpoint-", "detail resend-failed rotate-secret test")
    + "admin/webhooks/endpoint/<path:object_id>/",
    "delivery": named("webhooks_delivery_", f"{MODEL_PAGES} resend")
    + "delivery-detail delivery-resend admin/webhooks/delivery/<path:object_id>/",
    "mail": named("webhooks_mail_", f"{MODEL_PAGES} resend")
    + "admin/webhooks/mail/<path:object_id>/",
}

WITHOUT_ID = """
    admin_password_reset password_reset_done password_reset_complete
    index search login password_change password_change_done autocomplete jsi18n
    auth_user_changelist auth_user_add auth_group_changelist auth_group_add
    api_token_changelist api_token_add accounts_workspace_changelist accounts_workspace_add
    games_game_changelist games_game_add games_game_import games_game_person games_game_erase_person
    webhooks_endpoint_changelist webhooks_endpoint_add
    webhooks_delivery_changelist webhooks_delivery_add
    webhooks_mail_changelist webhooks_mail_add webhooks_mail_test logout
    game-list workspace-list erasure-list upload-list endpoint-list delivery-list schema docs
"""

# Routes whose pattern cannot simply be filled in.
ADDRESSES = {
    "upload": ["/admin/uploads/picture/"],
    "workspace_upload": ["/admin/uploads/picture/{workspace_slug}/"],
    "view_on_site": ["/admin/r/{game_type}/{game}/"],
    "app_list": [f"/admin/{app}/" for app in ("accounts", "api", "auth", "games", "webhooks")],
    "admin/r/<path:rest>": ["/admin/r/{game_type}/{game}/"],
    "password_reset_confirm": ["/admin/reset/unknown/unknown/"],
    "join": ["/admin/join/unknown/"],
    "admin/(?P<url>.*)$": ["/admin/games/game/{game}/change"],
    "api/^v1/": ["/api/v1/games/{slug}"],
}


def other_ids():
    return {"group": 1, "game_type": ContentType.objects.get_for_model(Game).pk}


def inputs(theirs, ours):
    """Lists by route the queries and bodies that name something of theirs, at our own addresses."""

    def get(**fields):
        return "get", fields

    def post(**fields):
        return "post", fields

    def chosen(action, thing):
        return post(action=action, _selected_action=theirs[thing], post="yes")

    game, slug, home = theirs["game"], theirs["slug"], theirs["workspace_slug"]
    same_bytes = io.BytesIO(picture("#123456"))
    same_bytes.name = "ours.png"
    layer = {"id": "hero", "type": "picture", "image": theirs["picture"], "portrait": [0, 0, 9, 9]}
    uploads = [
        {"logo": theirs["picture"]},
        {"font": theirs["font"]},
        {"sound_music": theirs["sound"]},
        {"items": [{"image": theirs["picture"]}]},
        {"scenes": {"game": {"layers": [layer]}}},
        {"translations": {"de": {"logo": theirs["picture"]}}},
        {"variants": [{"id": "b", "weight": 50, "changes": {"font": theirs["font"]}}]},
    ]
    files = {"logo": theirs["picture"], "font": theirs["font"]}
    email = "visitor@example.com"
    chooser = {"app_label": "webhooks", "model_name": "endpoint", "field_name": "game"}
    return {
        "search": [get(s="their", extended=1)],
        "autocomplete": [get(**chooser)],
        "api_token_add": [post(user=theirs["user"])],
        "accounts_workspace_member": [post(member=theirs["member"], remove="")],
        "accounts_workspace_invitation": [post(invitation=theirs["invitation"], revoke="")],
        "workspace_brand": [post(**files)],
        "workspace_activity": [get(game=game)],
        "games_game_changelist": [
            get(q="their"),
            get(workspace=home),
            get(id=game),
            chosen("delete_selected", "game"),
        ],
        "games_game_add": [post(name="New", preset="classic", workspace=home)],
        "games_game_move": [post(workspace=home)],
        "games_game_change": [post(**files, **{"items-0-image": theirs["picture"]})],
        "games_game_code_list": [get(list=theirs["code_list"])],
        "games_game_prize": [get(prize=theirs["prize"]), post(picture=theirs["picture"])],
        "games_game_codes": [get(prize=theirs["prize"]), post(prize=theirs["prize"], pasted="A1")],
        "games_game_winners": [get(prize=theirs["prize"]), get(found=theirs["award"])],
        "games_game_hand_over": [post(award=theirs["award"])],
        "prize-list": [post(name="Mug", award="draw", quantity=1, picture=theirs["picture"])],
        "code-list": [get(prize=theirs["prize"]), post(codes=["A1"], prize=theirs["prize"])],
        "games_game_report_recipient": [post(recipient=theirs["recipient"])],
        "games_game_person": [post(email=email)],
        "games_game_erase_person": [post(email=email)],
        "webhooks_endpoint_changelist": [
            get(game__id__exact=game),
            chosen("delete_selected", "endpoint"),
        ],
        "webhooks_endpoint_add": [get(game=game), post(game=game, url=ours["url"])],
        "webhooks_endpoint_change": [post(game=game, url=ours["url"])],
        "webhooks_delivery_changelist": [
            get(q=theirs["webhook_id"]),
            get(endpoint__id__exact=theirs["endpoint"]),
            get(endpoint__game__id__exact=game),
            chosen("resend", "delivery"),
        ],
        "webhooks_mail_changelist": [chosen("resend", "mail")],
        "game-list": [
            get(workspace=home),
            post(name="New", workspace=home),
            post(name="New", **files),
        ],
        "game-detail": [("patch", each) for each in [{"workspace": home}, *uploads]],
        "lead-list": [get(play=theirs["play"])],
        "erasure-list": [post(email=email)],
        "upload-list": [post(file=same_bytes), post(file=same_bytes, workspace=home)],
        "endpoint-list": [get(game=slug), post(game=slug, url=ours["url"])],
        "endpoint-detail": [("patch", {"game": slug})],
        "delivery-list": [get(game=slug), get(endpoint=theirs["endpoint"])],
    }
