from contextlib import closing, contextmanager
from threading import Condition


class Gate:
    """Wraps a WSGI application, so that no request is inside it between tests."""

    def __init__(self, application):
        self.application = application
        self.changed = Condition()
        self.is_open = False
        self.inside = 0

    def __call__(self, environ, start_response):
        with self.changed:
            if not self.is_open:
                start_response("503 Service Unavailable", [])
                return
            self.inside += 1
        try:
            with closing(self.application(environ, start_response)) as response:
                yield from response
        finally:
            with self.changed:
                self.inside -= 1
                self.changed.notify_all()

    @contextmanager
    def opened(self):
        self.is_open = True
        yield
        with self.changed:
            self.is_open = False
            assert self.changed.wait_for(lambda: not self.inside, 30), "A request never ended."
