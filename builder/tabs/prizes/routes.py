from builder.tabs.prizes import editing, overview, winners
from builder.tabs.routes import GET, POST, route

CHANGE = "games.publish_game"  # a change applies at once
SEE_WINNERS = "player.view_lead"

# The tab is marked as the current one for every address below its own.
ROUTES = [
    route("prizes", overview.overview, GET, "games.view_game"),
    route("prize", editing.edit, GET + POST, CHANGE, under="prizes/edit"),
    route("move_prize", editing.move, POST, CHANGE, under="prizes/move"),
    route("withdraw_prize", editing.withdraw, POST, CHANGE, under="prizes/withdraw"),
    route("winners", winners.listing, GET + POST, SEE_WINNERS, under="prizes/winners"),
    route("hand_over", winners.hand_over, POST, SEE_WINNERS, under="prizes/hand_over"),
    route("download_winners", winners.download, GET, SEE_WINNERS, under="prizes/download"),
]
