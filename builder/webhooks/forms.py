from typing import Any

from django import forms
from unfold.widgets import (
    UnfoldAdminCheckboxSelectMultipleWidget,
    UnfoldBooleanWidget,
)

from builder.webhooks.models import EVENT_TYPES, Endpoint


class EndpointForm(forms.ModelForm[Endpoint]):
    event_types = forms.MultipleChoiceField(
        label="Events",
        choices=EVENT_TYPES,
        required=False,
        widget=UnfoldAdminCheckboxSelectMultipleWidget,
        help_text=Endpoint._meta.get_field("event_types").help_text,
    )
    remove_authorization = forms.BooleanField(
        label="Remove the header", required=False, widget=UnfoldBooleanWidget
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["authorization"] = ""
        if field := self.fields.get("authorization"):
            field.widget.attrs |= {"autocomplete": "off", "spellcheck": "false"}
            if self.instance.authorization:
                field.widget.attrs["placeholder"] = "••••••••••••"
                field.help_text = "One is set. Leave this empty to keep it, or enter a new one."

    def clean_authorization(self) -> str:
        kept = "" if self["remove_authorization"].data else self.instance.authorization
        entered: str = self.cleaned_data["authorization"]
        return entered or kept
