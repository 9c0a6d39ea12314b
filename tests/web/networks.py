"""A bad network between one page and its server."""

from contextlib import suppress

from playwright.sync_api import Error


class Faults:
    """Each fault befalls the next `times` requests for a path under `api/`."""

    def __init__(self, page):
        self.page, self.held, self.met = page, [], 0

    def _next(self, path, times, handle):
        def meet(route):
            self.met += 1
            with suppress(Error):  # The page may have called it off.
                handle(route)

        self.page.route(f"**/api/{path}*", meet, times=times)

    def drop(self, path, times=1):
        """It never arrives."""
        self._next(path, times, lambda route: route.abort())

    def lose_reply(self, path, times=1, then=lambda: None):
        """It is done, and the connection breaks."""
        self._next(path, times, lambda route: (route.fetch(), then(), route.abort()))

    def hang(self, path, times=1):
        """It arrives only on `release`."""
        self._next(path, times, lambda route: self.held.append(route))

    def hang_reply(self, path, times=1):
        """It is done, and nothing comes back."""
        self._next(path, times, lambda route: self.held.append(route) or route.fetch())

    def repeat(self, path, times=1):
        """It arrives twice."""
        self._next(path, times, lambda route: (route.fetch(), route.continue_()))

    def wait(self, count=1):
        while self.met < count:
            self.page.wait_for_timeout(20)
