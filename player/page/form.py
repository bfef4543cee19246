"""The fields that a game's lead form asks for."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from django.forms.utils import flatatt

from player.document import Document

ADDRESS = {"dir": "ltr", "autocapitalize": "off", "autocorrect": "off", "spellcheck": "false"}
KINDS = {
    # With type="email", Chrome hands over bücher.example as xn--bcher-kva.example.
    "email": {"inputmode": "email", "autocomplete": "email", "maxlength": "400", **ADDRESS},
    "name": {
        "dir": "auto",
        "autocomplete": "name",
        "autocapitalize": "words",
        "spellcheck": "false",
        "maxlength": "100",
    },
    "phone": {"type": "tel", "autocomplete": "tel", "maxlength": "40", **ADDRESS},
    "answer": {"dir": "auto", "autocomplete": "off", "maxlength": "200"},
    "choice": {},
    "tick": {"type": "checkbox"},
}


class Field(NamedTuple):
    name: str  # which the server also uses when it refuses the field
    kind: str
    title: str
    required: bool
    choices: Sequence[str] = ()

    @property
    def attributes(self) -> str:
        described = {"name": self.name, "aria-describedby": f"error-{self.name}"}
        return flatatt({**described, **KINDS[self.kind], "required": self.required})


def fields_for(document: Document, words: Mapping[str, str]) -> Iterator[Field]:
    def titled(label: str, required: bool) -> tuple[str, bool]:
        return label if required else words["lead_optional"].replace("{label}", label), required

    yield Field("email", "email", words["lead_email"], required=True)
    for name, asked in [("name", document["lead_name"]), ("phone", document["lead_phone"])]:
        if asked != "no":
            yield Field(name, name, *titled(words[f"lead_{name}"], asked == "required"))
    for number, question in enumerate(document["lead_questions"]):
        choices = question["choices"]
        title, required = titled(question["label"], question["required"])
        yield Field(
            f"answers.{number}", "choice" if choices else "answer", title, required, choices
        )
    boxes = {
        "terms": document["lead_terms_text"],
        "age": document["lead_age_text"],
        "marketing": document["lead_marketing_text"],
    }
    for name, text in boxes.items():
        if text:
            yield Field(name, "tick", text, required=name != "marketing")
