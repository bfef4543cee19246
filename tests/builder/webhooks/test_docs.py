import re
from http.server import HTTPServer
from pathlib import Path
from threading import Thread

import pytest

from builder.webhooks.models import Attempt
from builder.webhooks.sending import send_due
from builder.webhooks.signing import new_secret

PAGE = Path(__file__).parents[3] / "docs/integrators/webhooks.md"


@pytest.mark.parametrize(
    ("genuine", "status", "printed"), [(True, 204, "trigger.fired 99\n"), (False, 401, "")]
)
def test_the_example_accepts_only_genuine_webhooks(
    endpoint, announce, monkeypatch, capsys, genuine, status, printed
):
    monkeypatch.setenv("WEBHOOK_SECRET", endpoint.secret if genuine else new_secret())
    example = {"__name__": "example"}
    exec(re.search(r"```python\n(.*?)```", PAGE.read_text(), re.DOTALL)[1], example)
    with HTTPServer(("127.0.0.1", 0), example["Receiver"]) as server:
        Thread(target=server.handle_request, daemon=True).start()
        endpoint.url = f"http://127.0.0.1:{server.server_port}/"
        endpoint.save()
        announce()
        send_due()
    assert Attempt.objects.get().status == status
    assert capsys.readouterr().out == printed
