from builder.tabs.draws import record, views
from builder.tabs.routes import GET, POST, route

VIEW, CHANGE = "games.view_game", "games.publish_game"
DRAW = "prizes/draws/<int:number>"
PLACE = f"{DRAW}/places/<int:place>"

ROUTES = [
    route("new_draw", views.new_draw, GET + POST, CHANGE, under="prizes/draws/new"),
    route("draw", views.outcome, GET, VIEW, under=DRAW),
    route("draw_record", record.printable, GET, VIEW, under=f"{DRAW}/record"),
    route("draw_tickets", record.tickets, GET, VIEW, under=f"{DRAW}/tickets"),
    route("award_draw", views.award, POST, CHANGE, under=f"{DRAW}/award"),
    route("award_place", views.award, POST, CHANGE, under=f"{PLACE}/award"),
    route("disqualify", views.disqualify, GET + POST, CHANGE, under=f"{PLACE}/disqualify"),
]
