"""The web application. Load it after forking: it starts a thread, which a fork would lose."""

import atexit
import os

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "builder.settings")
application = get_wsgi_application()

from builder.webhooks.courier import Courier  # noqa: E402 (it needs the models loaded)

courier = Courier()
courier.start()
atexit.register(courier.stop)
