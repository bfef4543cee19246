"""Members of staff, as the admin and the API meet them."""

import io

from django.contrib.auth.models import Group, User
from django.test import Client
from rest_framework.authtoken.models import Token
from rest_framework.test import APIClient

from tests.folders import picture


class Api(APIClient):
    def upload(self, content, name="item.png", **fields):
        file = io.BytesIO(content)
        file.name = name
        return self.post("/api/v1/uploads/", {"file": file, **fields}, format="multipart")

    def picture(self, colour):
        return self.upload(picture(colour)).json()["id"]


def api_as(*groups):
    """A client with a token alone."""
    return Api(headers=token_header(_user_in(groups)))


def member_of(*groups):
    """A client that is signed in to the admin, and has a token too."""
    user = _user_in(groups)
    client = Client(headers=token_header(user))
    client.force_login(user)
    return client


def token_header(user):
    return {"Authorization": f"Token {Token.objects.create(user=user).key}"}


def admin_url(game, page):
    return f"/admin/games/game/{game.pk}/{page}/"


def _user_in(groups):
    user = User.objects.create(username=" ".join(groups) or "nobody", is_staff=True)
    user.groups.set(Group.objects.get(name=name) for name in groups)
    return user
