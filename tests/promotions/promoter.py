"""A marketer who runs a promotion through the REST API."""

from player.models import Release

GAME = {
    "cta_url": "https://example.com/shop",
    "items": [{"text": "Egg"}, {"text": "Hare"}, {"text": "Tulip"}],
}
FORM = {
    "lead_form": "before_play",
    "lead_terms_url": "https://example.com/terms",
    "lead_privacy_url": "https://example.com/privacy",
}


class Promoter:
    def __init__(self, api, slug, **settings):
        self.api, self.slug = api, slug
        own = {"name": slug, "slug": slug, "item_background": api.picture("#222")}
        self._call("post", "", GAME | own | settings)

    def change(self, **settings):
        self.call("patch", "", settings)

    def publish(self):
        self.call("post", "publish/")
        return Release.objects.filter(campaign__slug=self.slug).first()

    def add_prize(self, name, award, quantity, codes=0, **terms):
        """Returns its id. Its codes are its name with a number."""
        prize = {"name": name, "award": award, "quantity": quantity} | terms
        id = self.call("post", "prizes/", prize)["id"]
        if codes:
            self.call(
                "post", "codes/", {"prize": id, "codes": [f"{name}-{n}" for n in range(codes)]}
            )
        return id

    def call(self, method, route, body=None):
        return self._call(method, f"{self.slug}/{route}", body)

    def _call(self, method, route, body):
        answer = getattr(self.api, method)(f"/api/v1/games/{route}", body, format="json")
        assert answer.status_code < 300, answer.content
        return answer.json()
