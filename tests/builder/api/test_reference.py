"""The OpenAPI description, against what the API really does."""

import io

import schemathesis
from django.core.management import call_command
from django.core.wsgi import get_wsgi_application
from hypothesis import HealthCheck, Phase, given, settings
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from builder.webhooks.models import Delivery, Endpoint
from tests.plays import Visitor
from tests.staff import token_header

CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]


def test_the_description_is_valid_and_complete(db):
    call_command("spectacular", "--validate", "--fail-on-warn", stdout=io.StringIO())


def test_no_request_gets_a_server_error_or_an_undescribed_answer(
    transactional_db, client, admin_user, folder, receiver
):
    game = folder.publish()
    endpoint = Endpoint.objects.create(game=game, url=receiver.url)
    play = Visitor(game.live_release).win().report(client).json()["play"]
    headers = token_header(admin_user)
    schema = schemathesis.openapi.from_wsgi("/api/schema/", get_wsgi_application())
    ids = {"webhooks": endpoint.pk, "deliveries": Delivery.objects.first().pk, "games": play}
    prize = game.prizes.create(name="Mug", quantity=2, awarded=1)
    ids |= {"prizes": prize.pk, "winners": game.awards.create(prize=prize, play_id=play).pk}

    def order(operation):
        # A test event goes out before any request has changed an address; deleting comes last.
        deletes = operation.method == "delete"
        return not operation.path.endswith("/test/"), deletes, deletes and "games" in operation.path

    for operation in sorted((each.ok() for each in schema.get_all_operations()), key=order):
        known = {
            "slug": game.slug,
            "number": 1,
            "draw": 1,
            "username": admin_user.username,
            "network": "meta",
            "id": next(
                (ids[part] for part in operation.path.split("/")[::-1] if part in ids), None
            ),
        }
        modes = [
            operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode
        ]
        has_input = operation.body or operation.query

        @settings(
            max_examples=8 if has_input else 1,
            derandomize=True,
            database=None,
            deadline=None,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        )
        @given(modes[0] | modes[1] if has_input else modes[0])
        def run(known, case):
            case.path_parameters = {name: known[name] for name in case.path_parameters or ()}
            case.call_and_validate(headers=headers, checks=CHECKS)

        run(known)
