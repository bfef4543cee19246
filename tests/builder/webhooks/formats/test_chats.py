import pytest

from builder.webhooks.formats.hosts import chat_of
from builder.webhooks.models import EVENT_TYPES, Attempt, Delivery, Endpoint
from builder.webhooks.samples import sample_delivery
from builder.webhooks.sending import send, send_due
from player.models import Lead
from tests.builder.webhooks.formats.stand_ins import TOKEN

HOSTILE = [
    "<!channel> <@U123> <#C1> <https://evil.example|prize> &lt;",
    "@everyone @here <@&1> https://evil.example www.evil.example discord.gg/x",
    "` **bold** [prize](https://evil.example) ``` ||x|| \\",
    "x\n# Heading\r\n> quote\u2028- item \u202eevil \ud83d",
    "<at>Everyone</at> {{{DATE(2017-02-14T06:08:39Z, SHORT)}}",
]


def show(chat, delivery):
    chat.times.clear()
    attempt = send(delivery).attempt
    assert not attempt.problem, attempt.reply
    return chat.shown[-1]


def lead_saying(text, endpoint):
    endpoint.sends_personal_data = True
    data = {"ref": text, "score": 1, "utm": {"utm_source": text, "utm_campaign": text}}
    delivery = Delivery(endpoint=endpoint, webhook_id="msg_1", type="lead.captured", data=data)
    answers = {f"{number} {text}": text for number in range(20)}
    delivery.lead = Lead(name=text, email=text, phone=text, answers=answers)
    delivery.lead.created_at = delivery.created_at
    return delivery


def test_every_type_of_event_reads_as_a_sentence(chat):
    shown = [show(chat, sample_delivery(chat.endpoint, each)) for each in EVENT_TYPES]
    assert shown == [
        f"Test message. Spring drop: {what}\nScore: 100\nMoves: 12\nSource: newsletter"
        for what in (
            "a visitor set off “Test”",
            "a visitor won a round",
            "a visitor tapped the call to action",
            "a new lead came in",
            "a visitor got a reward code",
            "a visitor won “Test prize”",
        )
    ]


@pytest.mark.parametrize("chosen", [False, True])
def test_personal_data_and_codes_go_only_if_chosen(chat, chosen):
    chat.endpoint.sends_personal_data = chosen
    for event_type in EVENT_TYPES:
        delivery = sample_delivery(chat.endpoint, event_type)
        delivery.data["ref"] = "customer-7"
        show(chat, delivery)
    sent = b"".join(request.body for request in chat.requests).decode()
    for text in ("test@example.com", "Test Lead", "555 0100", "Mango", "TEST-CODE", "customer-7"):
        assert (text in sent) == chosen


def test_a_visitors_text_stays_text(chat):
    chat.endpoint.game.name = "**Tom & <Jerry>_"
    for text in HOSTILE:
        shown = show(chat, lead_saying(text, chat.endpoint))
        assert all(": " in line or line == "…" for line in shown.splitlines())
        assert "\u202e" not in shown
    assert chat.active == []
    name = "Zoë O'Neil & *co* @here www.example.com"
    assert f"Name: {name}\n" in show(chat, lead_saying(name, chat.endpoint))


def test_the_longest_texts_fit(chat):
    for character in "😀&*":
        assert "…" in show(chat, lead_saying(character * 5000, chat.endpoint))
    assert chat.active == []


@pytest.mark.parametrize(
    ("service", "status", "reply", "cure", "gone"),
    [
        ("slack", 404, "no_service", "Add a new incoming webhook", True),
        ("slack", 410, "channel_is_archived", "Unarchive it", True),
        ("slack", 403, "action_prohibited", "Ask a Slack admin", False),
        ("slack", 400, "invalid_payload", "that of a Slack webhook", False),
        ("slack", 302, "", "Copy the webhook's address from Slack", False),
        ("discord", 404, '{"message": "Unknown Webhook", "code": 10015}', "was deleted", True),
        ("discord", 401, '{"code": 50027}', "may be incomplete", True),
        ("discord", 400, '{"code": 220001}', "Use a text channel", False),
        ("teams", 400, '{"error":{"code":"WorkflowTriggerIsNotEnabled"}}', "Turn it on", False),
        ("teams", 401, "", "Let “Anyone” trigger", False),
        ("teams", 500, "", "check its status page", False),
    ],
)
def test_a_refusal_names_its_cure_and_keeps_the_event(chat, announce, status, reply, cure, gone):
    chat.refusal = status, reply
    announce()
    send_due()
    assert cure in Attempt.objects.get().problem
    assert Endpoint.objects.get().enabled != gone
    assert Delivery.objects.get().due_at


@pytest.mark.django_db(transaction=True)  # disabling is logged after the commit
def test_the_address_is_kept_out_of_everything_that_is_shown(chat, announce, caplog):
    chat.refusal = 404, f"No {chat.url} or {chat.url.replace('/', '%2F')} or {TOKEN[:12]}"
    announce()
    send_due()
    attempt, endpoint = Attempt.objects.get(), Endpoint.objects.get()
    shown = [attempt.reply, attempt.problem, repr(endpoint), endpoint.disabled_reason, caplog.text]
    assert all(shown)
    assert TOKEN[:8] not in "".join(shown)
    assert endpoint.masked_url == "http://127.0.0.1/…"


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("https://hooks.slack.com/services/T/B/x", "slack"),
        ("https://ptb.discord.com/api/v10/webhooks/1/x", "discord"),
        ("https://acme.webhook.office.com/webhookb2/x", "teams"),
        ("https://hooks.slack.com.example.com/services/x", None),
    ],
)
def test_a_chats_address_is_masked_under_any_format(url, expected):
    assert chat_of(url) == expected
    assert str(Endpoint(url=url)).endswith("/…" if expected else "/x")
