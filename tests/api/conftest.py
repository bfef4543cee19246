import io

import pytest
from django.contrib.auth.models import Group, User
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


@pytest.fixture
def api_as(db):
    def sign_in(role):
        user = User.objects.create(username=role.lower(), is_staff=True)
        user.groups.set(Group.objects.filter(name=role))
        return Api(headers={"Authorization": f"Token {Token.objects.create(user=user).key}"})

    return sign_in


@pytest.fixture
def api(api_as):
    return api_as("Publisher")
