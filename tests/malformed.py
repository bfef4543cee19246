"""Hypothesis strategies that spoil valid JSON and bytes, and a look at what was saved."""

import copy
import json
import os

from django.apps import apps
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st

NEST = "a deep nest"  # stands for what json.dumps could not write
LONG_NUMBER = "a long number"
ODD_TEXT = [
    "",
    " ",
    "\0",
    "a\0b",
    "\ud800",
    "a\udfffb",
    "\u202e",
    "ﷺ" * 20,
    "x" * 5000,
    "../..",
    "{",
]
ODD_TEXT += ["NaN", "1e999", "٣", "²", "0001-01-01T00:00", "9999-12-31T23:59:59-23:00", "http://["]
ODD_NUMBERS = [0, -1, 0.5, -0.0, 1e-320, 2**31, 2**63, -(2**63) - 1, 10**400, 1e308]
ODD_NUMBERS += [float("nan"), float("inf"), float("-inf")]
ODD = [None, True, False, [], {}, [[]], [None], NEST, LONG_NUMBER, *ODD_TEXT, *ODD_NUMBERS]

text = st.sampled_from(ODD_TEXT) | st.text(st.characters(), max_size=12)
values = st.recursive(
    st.sampled_from(ODD) | text | st.integers(-5, 120) | st.floats(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(text, inner, max_size=2),
    max_leaves=4,
)


def seeded(examples):
    """The same examples on every run. FUZZ=20 tries twenty times as many."""
    return settings(
        max_examples=examples * int(os.environ.get("FUZZ", "1")),
        derandomize=True,
        deadline=None,
        phases=[Phase.explicit, Phase.generate],
        suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
    )


def places(value):
    """Every (container, key) in parsed JSON."""
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


def written(value):
    nest, number = "[" * 900 + "]" * 900, "9" * 5000
    return json.dumps(value).replace(f'"{NEST}"', nest).replace(f'"{LONG_NUMBER}"', number).encode()


@st.composite
def spoiled_json(draw, valid):
    """The document with a value or two replaced, removed or added."""
    document = copy.deepcopy(valid)
    for _ in range(draw(st.integers(1, 2))):
        found = list(places(document))
        container, key = found[draw(st.integers(0, len(found) - 1))]
        change, value = draw(st.integers(0, 5)), copy.deepcopy(draw(values))
        if change < 4:
            container[key] = value
        elif change == 4:
            del container[key]
        elif isinstance(container, list):
            container.insert(key, value)
        else:
            container[draw(text)] = value
    return written(document)


@st.composite
def spoiled_bytes(draw, valid):
    """The bytes with a few stretches overwritten, and sometimes cut short."""
    content = bytearray(valid)
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(content) - 1))
        patch = draw(st.sampled_from([b"\xff" * 4, b"\0" * 4]) | st.binary(min_size=1, max_size=4))
        content[at : at + len(patch)] = patch
    return bytes(content[: draw(st.none() | st.none() | st.integers(0, len(content)))])


def rows(*app_labels):
    models = [model for label in app_labels for model in apps.get_app_config(label).get_models()]
    return {model: list(model._base_manager.order_by("pk").values_list()) for model in models}
