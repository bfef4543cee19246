import django.core.validators
import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import builder.webhooks.addresses
import builder.webhooks.models
import builder.webhooks.signing


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("player", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Delivery",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("webhook_id", models.CharField(max_length=40, verbose_name="webhook ID")),
                (
                    "type",
                    models.CharField(
                        choices=[
                            ("trigger.fired", "Trigger fired"),
                            ("round.finished", "Round finished"),
                            ("cta.clicked", "CTA clicked"),
                            ("lead.captured", "Lead captured"),
                            ("code.issued", "Code issued"),
                        ],
                        max_length=40,
                        verbose_name="event",
                    ),
                ),
                ("data", models.JSONField()),
                (
                    "created_at",
                    models.DateTimeField(
                        default=django.utils.timezone.now, verbose_name="happened"
                    ),
                ),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("waiting", "Waiting"),
                            ("retrying", "Retrying"),
                            ("delivered", "Delivered"),
                            ("failed", "Failed"),
                            ("cancelled", "Cancelled"),
                        ],
                        db_default="waiting",
                        max_length=10,
                        verbose_name="status",
                    ),
                ),
                ("failures", models.PositiveSmallIntegerField(db_default=0)),
                (
                    "due_at",
                    models.DateTimeField(
                        default=django.utils.timezone.now, null=True, verbose_name="next attempt"
                    ),
                ),
                ("leased_until", models.DateTimeField(null=True)),
                ("erased", models.BooleanField(db_default=False, default=False)),
            ],
            options={
                "verbose_name_plural": "deliveries",
                "default_permissions": ["view"],
            },
        ),
        migrations.CreateModel(
            name="Attempt",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("started_at", models.DateTimeField()),
                ("duration", models.DurationField()),
                ("status", models.PositiveSmallIntegerField(null=True)),
                ("reply", models.TextField(blank=True)),
                ("problem", models.TextField(blank=True)),
                (
                    "delivery",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="attempts",
                        to="webhooks.delivery",
                    ),
                ),
            ],
            options={
                "ordering": ["-id"],
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Endpoint",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "url",
                    models.CharField(
                        help_text="Where this game's events are sent, like https://example.com/webhooks.",
                        max_length=2000,
                        validators=[builder.webhooks.addresses.validate_url],
                        verbose_name="address",
                    ),
                ),
                (
                    "event_types",
                    models.JSONField(
                        blank=True,
                        default=list,
                        help_text="With none chosen it gets every event, including kinds that are added later.",
                        validators=[builder.webhooks.models.validate_event_types],
                        verbose_name="events",
                    ),
                ),
                (
                    "authorization",
                    models.CharField(
                        blank=True,
                        help_text="Only if your server asks for one, like Bearer abc123. It is not shown again.",
                        max_length=4000,
                        validators=[
                            django.core.validators.RegexValidator(
                                "\\A[ -~]*\\Z",
                                "Use one line of unaccented letters, digits and punctuation.",
                            )
                        ],
                        verbose_name="Authorization header",
                    ),
                ),
                (
                    "secret",
                    models.CharField(
                        default=builder.webhooks.signing.new_secret, editable=False, max_length=100
                    ),
                ),
                ("previous_secret", models.CharField(blank=True, editable=False, max_length=100)),
                ("previous_secret_expires_at", models.DateTimeField(editable=False, null=True)),
                (
                    "enabled",
                    models.BooleanField(
                        default=True,
                        help_text="While this is off, deliveries wait. Turn it on to send them.",
                    ),
                ),
                ("disabled_reason", models.TextField(blank=True, editable=False)),
                ("failing_since", models.DateTimeField(editable=False, null=True)),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="endpoints",
                        to="player.campaign",
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="delivery",
            name="endpoint",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="deliveries",
                to="webhooks.endpoint",
            ),
        ),
        migrations.AddIndex(
            model_name="delivery",
            index=models.Index(
                condition=models.Q(("due_at__isnull", False)),
                fields=["endpoint", "due_at", "id"],
                name="due_deliveries",
            ),
        ),
        migrations.AddConstraint(
            model_name="delivery",
            constraint=models.UniqueConstraint(
                fields=("endpoint", "webhook_id"), name="one_delivery_an_event"
            ),
        ),
    ]
