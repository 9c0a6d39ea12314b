"""One person at a real browser."""

from playwright.sync_api import expect

DESK, PHONE = {"width": 1280, "height": 800}, {"width": 360, "height": 740}
expect.set_options(timeout=30_000)


class Seat:
    """One person's page."""

    def __init__(self, page, client):
        self.page, self.client = page, client
        self.dock = page.get_by_role("region", name="Prompt")
        self.log = page.locator("section[aria-label=Log]")  # On a phone it is behind a tab.

    def settle(self):
        self.page.bring_to_front()  # Behind another, it draws one frame a second.
        expect(self.page.locator("[aria-busy=true]")).to_have_count(0)

    def press(self, *names, within=None):
        for name in names:
            self.settle()
            (within or self.page).get_by_role("button", name=name, exact=True).click()

    def place(self, x, y):
        """Where the middle of a square is on the screen."""
        self.settle()
        board = self.page.get_by_role("application")
        board.scroll_into_view_if_needed()
        centre = "(svg, [x, y]) => new DOMPoint(x, y).matrixTransform(svg.getScreenCTM()).toJSON()"
        at = board.evaluate(centre, [x + 0.5, y + 0.5])
        return at["x"], at["y"]

    def point(self, x, y):
        """A click of the mouse, which moves or attacks at once."""
        self.page.mouse.click(*self.place(x, y))

    def tap(self, x, y):
        """A touch, which only shows what would happen. The page must have `touch`."""
        self.page.touchscreen.tap(*self.place(x, y))

    def type(self, line):
        self.settle()
        self.page.get_by_label("Command").fill(line)
        self.press("Send")

    def sees(self, text):
        expect(self.dock).to_contain_text(text)

    def reads(self, text):
        expect(self.log).to_contain_text(text)

    def card(self, name):
        order = self.page.locator("section[aria-label=Order]")
        return order.get_by_role("article", name=name, include_hidden=True)

    def is_usable(self):
        """Nothing sticks out sideways, and every control has a name."""
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        nameless = """[...document.querySelectorAll("button, input, select, textarea")]
            .filter((c) => !(c.ariaLabel || c.labels?.length
              || c.matches("button") && c.textContent.trim()))
            .map((c) => c.outerHTML)"""
        assert self.page.evaluate(nameless) == []
