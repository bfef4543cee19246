from typing import Any

from django import forms
from django.http import HttpRequest
from unfold.widgets import UnfoldAdminCheckboxSelectMultipleWidget, UnfoldBooleanWidget

from builder.games.models import Game
from builder.webhooks import lead_access, pairing
from builder.webhooks.admin.base import render_part
from builder.webhooks.models import EVENT_TYPES, Endpoint

HINTS = {
    "standard": "Signed JSON, for a developer to receive.",
    "flat": "One row of named values for each event.",
    "slack": "A short message. Paste the address of an incoming webhook.",
    "discord": "A short message. Paste the address of a channel’s webhook.",
    "teams": "A short card. Paste the address of a channel’s workflow.",
}


class FormatCards(forms.RadioSelect):
    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> Any:
        formats = [(key, name, HINTS[key]) for key, name in Endpoint.Format.choices]
        return render_part("format_cards", formats=formats, chats=pairing.CHATS, chosen=value)


class EndpointForm(forms.ModelForm[Endpoint]):
    """Edits an endpoint. The admin leaves out the fields that this person may not change."""

    # Both are set by the admin, on a class made for each request.
    request: HttpRequest
    new_for: Game | None

    format = forms.ChoiceField(
        label="Send to",
        choices=Endpoint.Format.choices,
        required=False,
        widget=FormatCards,
    )
    event_types = forms.MultipleChoiceField(
        label="Events",
        choices=EVENT_TYPES,
        required=False,
        widget=UnfoldAdminCheckboxSelectMultipleWidget,
        help_text=Endpoint._meta.get_field("event_types").help_text,
    )
    sends_personal_data = forms.BooleanField(
        label="Send personal data",
        required=False,
        widget=UnfoldBooleanWidget,
        help_text="Everyone in the chat will see what visitors enter. "
        "Erasing a person here does not remove it there.",
    )
    is_own_flow = forms.BooleanField(
        label="This is a Power Automate flow of my own, not a Teams channel",
        required=False,
        widget=UnfoldBooleanWidget,
    )
    remove_authorization = forms.BooleanField(
        label="Remove the header", required=False, widget=UnfoldBooleanWidget
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        stored = self.instance
        if self.new_for:
            stored.game = self.new_for
        self.initial.update({"authorization": "", "format": stored.format})
        for name in self.fields.keys() & {"url", "authorization"}:
            self.fields[name].widget.attrs |= {"autocomplete": "off", "spellcheck": "false"}
        if stored.authorization and (field := self.fields.get("authorization")):
            field.widget.attrs["placeholder"] = "••••••••••••"
            field.help_text = (
                "One is set. Leave this empty to keep it, or enter a new one. "
                "It is removed if the address moves to another host."
            )
        if field := self.fields.get("url"):
            field.help_text = "Where the events go. A chat’s address is not shown again."
            if stored.masked_url != stored.url:
                self.initial["url"], field.required = "", False
                field.widget.attrs["placeholder"] = stored.masked_url
                field.help_text = (
                    "The address is saved, and hidden because anyone who has it can post to the "
                    "chat. Leave this empty to keep it, or paste a new one."
                )
        events: Any = self.fields.get("event_types")
        if events and not lead_access.sees_leads(self.request, stored):
            events.choices = {each: EVENT_TYPES[each] for each in lead_access.OTHER_TYPES}
            events.help_text = "With none chosen it gets all of these."

    def clean_url(self) -> str:
        return pairing.meant_url(self.instance, self.cleaned_data["url"]) or self.instance.url

    def clean_format(self) -> str:
        return str(self.cleaned_data["format"] or self.instance.format)

    def clean_sends_personal_data(self) -> bool:
        return self._is_for_a_chat and bool(self.cleaned_data["sends_personal_data"])

    def clean_authorization(self) -> str:
        if self._is_for_a_chat:
            return ""
        url = self.cleaned_data.get("url", self.instance.url)
        kept = "" if self.data.get("remove_authorization") else self.instance.authorization_for(url)
        entered: str = self.cleaned_data["authorization"]
        return entered or kept

    def clean_event_types(self) -> list[str]:
        asked = self.cleaned_data["event_types"]
        return lead_access.granted_types(self.request, self.instance, asked)

    def clean(self) -> None:
        if refusal := lead_access.refusal(self.request, self.instance, self._posted()):
            raise forms.ValidationError(refusal)
        if {"url", "format"} <= self.cleaned_data.keys():
            url, format = self.cleaned_data["url"], self.cleaned_data["format"]
            own = bool(self.cleaned_data.get("is_own_flow"))
            errors = pairing.mismatch(self.instance, url, format, is_own_flow=own)
            for field, error in errors.items():
                self.add_error(field, error)

    @property
    def _is_for_a_chat(self) -> bool:
        return self.cleaned_data.get("format") in pairing.CHATS

    def _posted(self) -> dict[str, Any]:
        """Reads what was sent even for fields that are gone, as after a change of roles."""
        sent = self.request.POST
        values = {name: sent.get(name) for name in ("url", "format", "authorization")}
        lists = {"event_types": sent.getlist("event_types")}
        ticks = {"sends_personal_data": "sends_personal_data" in sent}
        return {name: value for name, value in {**values, **lists, **ticks}.items() if value}
