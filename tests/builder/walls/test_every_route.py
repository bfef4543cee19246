"""A member of one workspace cannot tell whether another exists, nor change it."""

import re

from django.db import transaction

from builder.assets.models import Picture
from tests.builder.walls.clients import MARK, busy_rival, member, published, workspace
from tests.builder.walls.known_routes import ADDRESSES, BY_THING, WITHOUT_ID, inputs, other_ids
from tests.builder.walls.walking import Call, answer_to, routes, rows

METHODS = ["get", "post", "put", "patch", "delete"]
THING_OF = {name: thing for thing, names in BY_THING.items() for name in names.split()}
INNER_IDS = {"play-detail": "play", "lead-detail": "lead"}
INNER_IDS |= {"prize-detail": "prize", "winner-detail": "award"}


def test_every_route_is_known():
    known = {*THING_OF, *WITHOUT_ID.split(), *ADDRESSES}
    unknown = [name for name, _, _ in routes() if name not in known]
    assert not unknown, f"Add {unknown} to known_routes.py, with any ids that they take as input."
    assert not [
        name for name, pattern, _ in routes() if "<" in pattern and name in WITHOUT_ID.split()
    ]


def calls(theirs, ours):
    sent = inputs(theirs, ours)
    for name, pattern, view in routes():
        methods = [each for each in METHODS if each in getattr(view, "actions", METHODS)]
        if name in ADDRESSES:
            paths = [path.format(**theirs) for path in ADDRESSES[name]]
        else:
            paths = [_path(name, pattern, theirs, theirs)]
        if name not in THING_OF and pattern.startswith("admin/"):
            methods = ["get", "post"]  # Django's own pages read any other as one of these
        yield from (Call(method, path, {}) for path in paths for method in methods)
        if name in INNER_IDS:
            yield Call("get", _path(name, pattern, ours, theirs), {})
        for method, fields in sent.pop(name, []):
            path = paths[0] if name in ADDRESSES else _path(name, pattern, ours, theirs)
            yield Call(method, path, fields)
    assert not sent


def _path(name, pattern, owner, inner):
    """Fills the first id from `owner`, and any later one from `inner`."""
    if name not in THING_OF:
        return f"/{pattern}"
    path = re.sub(r"<[\w:]+>", str(owner[THING_OF[name]]), pattern, count=1)
    return "/" + re.sub(r"<[\w:]+>", str(inner.get(INNER_IDS.get(name), 1)), path)


def test_each_route_answers_as_if_the_other_workspace_did_not_exist(db, receiver, settings):
    home = workspace("ours")
    client = member("bea", home)
    game = published(client, "our-game", reward_code="unique", leaderboard=True)
    game.translations.create(language="de")
    ours = {"game": game.pk, "slug": game.slug, "workspace": home.pk, "workspace_slug": home.slug}
    ours |= {"endpoint": game.endpoints.create(url=receiver.url).pk, "url": receiver.url}

    settings.PAIRPLAY_SENDS_MAIL = True
    alone, own_rows = transaction.savepoint(), rows()
    theirs = busy_rival(receiver.url) | other_ids()
    guarded = {key: row for key, row in rows().items() if key not in own_rows}
    del guarded[Picture, theirs["picture"]]  # uploading the same bytes renews the shared content
    walk = list(calls(theirs, ours))
    beside_them = [answer_to(client, call, guarded) for call in walk]
    transaction.savepoint_rollback(alone)

    faults = []
    for call, (status, text, changed) in zip(walk, beside_them, strict=True):
        expected_status, expected, _ = answer_to(client, call, {})
        if changed or MARK in text.lower() or status >= 500:
            faults.append(f"{call}: {status}, changed {changed}, marked: {MARK in text.lower()}")
        elif (status, text) != (expected_status, expected):
            extra = set(text.splitlines()) ^ set(expected.splitlines())
            faults.append(f"{call}: {status} for {expected_status}, {str(extra)[:300]}")
    assert not faults, "\n".join(faults)
    assert client.get("/admin/games/game/").status_code == 200  # still signed in
