import django.core.validators
import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import player.models.campaign
import player.sites


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Campaign",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "name",
                    models.CharField(
                        help_text="For your team, and the page's title.", max_length=100
                    ),
                ),
                (
                    "slug",
                    models.SlugField(
                        error_messages={
                            "unique": "Another game has this address. Choose a different one."
                        },
                        help_text="The last part of the game's link. It is fixed once the game is published.",
                        max_length=60,
                        unique=True,
                        verbose_name="address",
                    ),
                ),
                (
                    "allowed_sites",
                    models.TextField(
                        blank=True,
                        help_text="One a line, like shop.example.com or *.example.com. Empty means any site.",
                        max_length=4000,
                        validators=[player.sites.validate_sites],
                        verbose_name="sites that may show it",
                    ),
                ),
                (
                    "starts_at",
                    models.DateTimeField(
                        blank=True,
                        help_text="Until then, visitors see “Coming soon”.",
                        null=True,
                        verbose_name="starts",
                    ),
                ),
                (
                    "ends_at",
                    models.DateTimeField(
                        blank=True,
                        help_text="From then on, visitors see “Ended”.",
                        null=True,
                        verbose_name="ends",
                    ),
                ),
                (
                    "time_zone",
                    models.CharField(
                        default="UTC",
                        help_text="For the start, the end and the results’ days, like Europe/Berlin.",
                        max_length=60,
                        validators=[player.models.campaign.validate_time_zone],
                    ),
                ),
                (
                    "keep_leads_for",
                    models.PositiveIntegerField(
                        blank=True,
                        default=365,
                        help_text="Empty keeps them until someone erases them.",
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(3650),
                        ],
                        verbose_name="erase leads after (days)",
                    ),
                ),
            ],
            options={
                "verbose_name": "game",
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Round",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("level", models.PositiveIntegerField()),
                ("inputs", models.JSONField()),
                ("events", models.PositiveSmallIntegerField()),
                ("outcome", models.CharField(blank=True, max_length=4)),
                ("score", models.BigIntegerField()),
                ("time", models.PositiveIntegerField(default=0)),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Leaderboard",
            fields=[
                (
                    "campaign",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="player.campaign",
                    ),
                ),
                ("blocked_words", models.JSONField(default=list)),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Stock",
            fields=[
                (
                    "campaign",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="stock",
                        serialize=False,
                        to="player.campaign",
                    ),
                ),
                ("unused", models.IntegerField(default=0)),
                ("low_at", models.IntegerField(default=0)),
                ("issued", models.IntegerField(default=0)),
                ("day_began", models.DateTimeField(null=True)),
                ("issued_that_day", models.IntegerField(default=0)),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Play",
            fields=[
                ("id", models.CharField(max_length=32, primary_key=True, serialize=False)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("ref", models.CharField(blank=True, max_length=200)),
                ("utm", models.JSONField(default=dict)),
                ("site", models.CharField(blank=True, max_length=200)),
                ("started", models.BooleanField(default=False)),
                ("finished", models.BooleanField(default=False)),
                ("won", models.BooleanField(default=False)),
                ("clicked", models.BooleanField(default=False)),
                ("left_lead", models.BooleanField(default=False)),
                ("time", models.BigIntegerField(default=0)),
                ("most_moves", models.PositiveIntegerField(default=0)),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="plays",
                        to="player.campaign",
                    ),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="RankedRound",
            fields=[
                (
                    "round",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="player.round",
                    ),
                ),
                ("key", models.CharField(max_length=360)),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.AddField(
            model_name="round",
            name="play",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="rounds",
                to="player.play",
            ),
        ),
        migrations.CreateModel(
            name="Release",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("document", models.JSONField()),
                ("published_at", models.DateTimeField(auto_now_add=True)),
                ("replaced_at", models.DateTimeField(null=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="releases",
                        to="player.campaign",
                    ),
                ),
                (
                    "published_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["-number"],
                "default_permissions": (),
            },
        ),
        migrations.AddField(
            model_name="play",
            name="release",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="plays",
                to="player.release",
            ),
        ),
        migrations.AddField(
            model_name="campaign",
            name="live_release",
            field=models.ForeignKey(
                editable=False,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="player.release",
            ),
        ),
        migrations.CreateModel(
            name="Tally",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "split",
                    models.CharField(
                        choices=[
                            ("utm_source", "Source"),
                            ("utm_campaign", "Campaign"),
                            ("site", "Site"),
                            ("gave_up", "Gave Up"),
                        ],
                        max_length=12,
                    ),
                ),
                ("day", models.DateField()),
                ("value", models.CharField(max_length=200)),
                ("views", models.BigIntegerField(default=0)),
                ("starts", models.BigIntegerField(default=0)),
                ("finishes", models.BigIntegerField(default=0)),
                ("wins", models.BigIntegerField(default=0)),
                ("clicks", models.BigIntegerField(default=0)),
                ("leads", models.BigIntegerField(default=0)),
                ("time", models.BigIntegerField(default=0)),
                ("rounds", models.BigIntegerField(default=0)),
                ("rounds_won", models.BigIntegerField(default=0)),
                (
                    "release",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="player.release",
                    ),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Entry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("level", models.PositiveIntegerField()),
                ("name", models.CharField(max_length=20)),
                ("key", models.CharField(max_length=360)),
                ("result", models.BigIntegerField()),
                ("time", models.BigIntegerField()),
                ("errors", models.PositiveIntegerField()),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("shown", "On the board"),
                            ("hidden", "Hidden"),
                            ("blocked", "Blocked"),
                        ],
                        default="shown",
                        max_length=7,
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "leaderboard",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="entries",
                        to="player.leaderboard",
                    ),
                ),
            ],
            options={
                "ordering": ["result", "id"],
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Lead",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("email", models.CharField(max_length=254)),
                ("email_key", models.CharField(db_index=True, max_length=254)),
                ("name", models.CharField(blank=True, max_length=100)),
                ("phone", models.CharField(blank=True, max_length=30)),
                ("answers", models.JSONField(default=dict)),
                ("consents", models.JSONField(default=dict)),
                ("terms_url", models.TextField(blank=True)),
                ("privacy_url", models.TextField(blank=True)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="leads",
                        to="player.campaign",
                    ),
                ),
                (
                    "play",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="lead",
                        to="player.play",
                    ),
                ),
            ],
            options={
                "default_permissions": ["view", "delete"],
                "indexes": [
                    models.Index(fields=["campaign", "created_at", "id"], name="leads_by_time")
                ],
            },
        ),
        migrations.CreateModel(
            name="Code",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("text", models.CharField(max_length=64)),
                ("issued_at", models.DateTimeField(null=True)),
                ("email_hash", models.CharField(blank=True, max_length=64)),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="codes",
                        to="player.campaign",
                    ),
                ),
                (
                    "play",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="code",
                        to="player.play",
                    ),
                ),
            ],
            options={
                "default_permissions": (),
                "indexes": [
                    models.Index(
                        condition=models.Q(("issued_at", None)),
                        fields=["campaign", "id"],
                        name="unused_codes",
                    ),
                    models.Index(
                        condition=models.Q(("issued_at__isnull", False)),
                        fields=["campaign", "issued_at", "id"],
                        name="issued_codes",
                    ),
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("campaign", "text"), name="one_code_a_text"),
                    models.UniqueConstraint(
                        condition=models.Q(("email_hash__gt", "")),
                        fields=("campaign", "email_hash"),
                        name="one_code_an_email",
                    ),
                ],
            },
        ),
        migrations.AddConstraint(
            model_name="round",
            constraint=models.UniqueConstraint(
                fields=("play", "number"), name="one_round_a_number"
            ),
        ),
        migrations.AddConstraint(
            model_name="release",
            constraint=models.UniqueConstraint(
                fields=("campaign", "number"), name="one_release_a_number"
            ),
        ),
        migrations.AddIndex(
            model_name="play",
            index=models.Index(fields=["campaign", "created_at", "id"], name="plays_by_time"),
        ),
        migrations.AddConstraint(
            model_name="tally",
            constraint=models.UniqueConstraint(
                fields=("release", "split", "day", "value"), name="one_tally"
            ),
        ),
        migrations.AddIndex(
            model_name="entry",
            index=models.Index(
                fields=["leaderboard", "level", "state", "result", "id"], name="entries_by_rank"
            ),
        ),
        migrations.AddConstraint(
            model_name="entry",
            constraint=models.UniqueConstraint(
                fields=("leaderboard", "key", "level"), name="one_entry_a_name"
            ),
        ),
    ]
