from builder.tabs.prizes import overview
from builder.tabs.routes import GET, route

ROUTES = [route("prizes", overview.overview, GET, "games.view_game")]
