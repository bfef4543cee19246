from itertools import islice
from zoneinfo import ZoneInfo

from django.db import migrations

from player.entries.people import person_of

BATCH = 2000


def give_tickets(apps, schema_editor):
    """Makes the leads that were left before there were tickets count as entries."""
    tickets = apps.get_model("player", "Ticket")
    for campaign in apps.get_model("player", "Campaign").objects.only("time_zone"):
        zone = ZoneInfo(campaign.time_zone)
        leads = campaign.leads.order_by("created_at", "pk")
        rows = leads.values_list("play_id", "email", "created_at").iterator(BATCH)
        while batch := list(islice(rows, BATCH)):
            tickets.objects.bulk_create(
                (
                    tickets(
                        campaign=campaign,
                        play_id=play,
                        person=person_of(campaign, email),
                        day=left_at.astimezone(zone).date(),
                        created_at=left_at,
                    )
                    for play, email, left_at in batch
                ),
                ignore_conflicts=True,
            )


class Migration(migrations.Migration):
    dependencies = [("player", "0012_confirmations")]

    operations = [migrations.RunPython(give_tickets, migrations.RunPython.noop)]
