"""The baseline: Django with no middleware, on Pairplay's server.

Arguments: a port, and the file whose bytes /page/ answers with.
"""

import sys
from pathlib import Path

import django
from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.http import HttpResponse
from django.urls import path

from builder.server.bodies import Limit
from builder.server.gateway import Gateway
from builder.server.serving import Server, listen

settings.configure(ROOT_URLCONF=__name__, ALLOWED_HOSTS=["*"])
django.setup()
PAGE = Path(sys.argv[2]).read_bytes()


def page(request):
    return HttpResponse(PAGE, headers={"Content-Length": len(PAGE)})


urlpatterns = [path("page/", page)]
application = Gateway(get_wsgi_application(), lambda path: Limit(60_000), lambda environ: False)

Server(listen("127.0.0.1", int(sys.argv[1])), 1, __name__).run()
