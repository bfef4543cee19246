import django_filters
from django import forms


class IdFilter(django_filters.NumberFilter):
    """A whole number. The library's own filter takes fractions, and rounds them."""

    field_class = forms.IntegerField  # type: ignore[assignment]
