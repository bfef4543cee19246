"""The web application for an ASGI server. Like `builder.wsgi`, load it after forking."""

from builder import wsgi  # isort: split

# These imports need the models, which builder.wsgi has just loaded.
from builder.server.body_limits import limit_of
from builder.server.gateway import Gateway
from builder.server.grouped_calls import answer_calls
from builder.server.kept_answers import KeptAnswers
from builder.server.senders import is_signed_in
from player.middleware import identify

application = Gateway(wsgi.application, limit_of, is_signed_in, KeptAnswers(identify), answer_calls)
