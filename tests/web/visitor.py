"""Someone at the play page, in few words."""

import json

from playwright.sync_api import expect

from tests.support.play import Sitting
from tests.support.server import eventually

WIDE, NARROW, SMALLEST = 1280, 390, 320

REPORT_VIOLATIONS = """
addEventListener("securitypolicyviolation", (event) => console.error(event.violatedDirective));
"""

# Scripted animations stand still until a test finishes them, so nothing depends on timing.
HOLD_ANIMATIONS = """
window.held = [];
const animate = Element.prototype.animate;
Element.prototype.animate = function (...how) {
  const animation = animate.apply(this, how);
  animation.pause();
  held.push(animation);
  return animation;
};
"""

# Names the elements whose middle is off screen, clipped or under something else.
OUT_OF_SIGHT = """(elements) => elements.filter((element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return !element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}).map((element) => element.ariaLabel ?? element.textContent)"""


def new_tab(browser, script=""):
    """`script` runs before the page's own."""
    tab = browser.new_page()
    tab.set_default_timeout(15_000)
    tab.add_init_script(REPORT_VIOLATIONS + HOLD_ANIMATIONS + script)
    return tab


class Visitor:
    def __init__(self, tab, server, width=WIDE, height=900, motion=False, prefix=""):
        self.api = server.http
        self.home = f"{server.url}{prefix}/"
        self.faults, self.posts = [], []
        self._excuses, self._standing_excuses = [], []
        self._listeners = {
            "console": self._heard,
            "pageerror": lambda error: self.faults.append(str(error)),
            "request": self._requested,
        }
        self.page = tab
        # Chromium draws a tab that is behind another once a second, and each click waits for that.
        self.page.bring_to_front()
        self.page.set_viewport_size({"width": width, "height": height})
        self.page.emulate_media(reduced_motion="no-preference" if motion else "reduce")
        for event, listener in self._listeners.items():
            self.page.on(event, listener)

    def excuse(self, failure):
        """Chromium logs each failed request as an error. This allows one that names `failure`."""
        self._excuses.append(str(failure))

    def excuse_all(self, *failures):
        self._standing_excuses += map(str, failures)

    def until(self, check):
        """For what happens outside the page. The page's own events are heard meanwhile."""
        eventually(lambda: self.page.wait_for_timeout(10) or check())

    def open(self, address=""):
        # Only the fragment may change, and then the old view lingers until the new one is ready.
        old_heading = self.page.query_selector("h1")
        self.page.goto(f"{self.home}#{address}")
        if old_heading:
            old_heading.wait_for_element_state("hidden")
        expect(self.find("#view:not([inert]) h1")).to_be_visible()

    def sit(self, game, outcomes=None, **body):
        sitting = Sitting(self.api, game, outcomes, **body)
        self.open(f"{game}/{sitting.opened['id']}")
        expect(self.find("#message")).to_contain_text(sitting.opened["message"][:40])
        return sitting

    def session(self):
        """The session on screen, as the API has it."""
        expect(self.find("#message")).to_be_visible()
        game, id = self.page.url.partition("#")[2].split("/")
        return self.api.get(f"/v1/games/{game}/sessions/{id}").json()

    def find(self, selector):
        return self.page.locator(selector)

    def field(self, label):
        return self.page.get_by_label(label)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def spot(self, name):
        """A place to bet, whose name goes on to give any chips that are on it."""
        return self.find(f'.spot:is([aria-label="{name}"], [aria-label^="{name}, "])')

    def pick_chip(self, value):
        self.page.get_by_role("radio", name=f"${value}", exact=True).check()

    def play(self, control):
        """Press something that makes a move, and wait until the page has taken in the answer."""
        with self.page.expect_response(lambda response: response.request.method == "POST"):
            (self.button(control) if isinstance(control, str) else control).click()
        expect(self.find(".busy")).to_have_count(0)

    def bet(self, name):
        self.play(self.find(f"[data-bet={name}]"))

    def guess(self, text):
        self.field("The word, or any letter").fill(text)
        self.play("Guess")

    def upload(self, name, content):
        file = {"name": name, "mimeType": "text/plain", "buffer": content}
        self.field("A text, CSV, Excel or JSON file").set_input_files(file)

    def sees(self, **texts):
        """Keywords are ids of elements, with `_` for `-`."""
        for id, text in texts.items():
            expect(self.find(f"#{id.replace('_', '-')}")).to_have_text(text)

    def is_told(self, text):
        expect(self.find("#message")).to_contain_text(text)

    def last_body(self):
        return json.loads(self.posts[-1].post_data)

    def finish_animations(self):
        self.page.evaluate("held.splice(0).forEach((animation) => animation.finish())")

    def leave(self):
        """Leaves the tab with nothing stored and nothing going on, for the next visitor."""
        self.page.unroute_all()
        self.page.mouse.move(0, 0)
        self.page.goto(f"{self.home}#nowhere")
        expect(self.find("#view:not([inert]) h1")).to_have_text("No such game")
        self.page.evaluate("held.length = 0; try { localStorage.clear() } catch {}")
        for event, listener in self._listeners.items():
            self.page.remove_listener(event, listener)

    def _heard(self, message):
        if message.type != "error":
            return
        is_request = message.text.startswith("Failed to load resource")
        if is_request and any(each in message.text for each in self._standing_excuses):
            return
        excuse = next((each for each in self._excuses if each in message.text), None)
        if is_request and excuse:
            self._excuses.remove(excuse)
        else:
            self.faults.append(f"{message.text} at {message.location['url']}")

    def _requested(self, request):
        if not request.url.startswith((self.home, "data:")):
            self.faults.append(f"A request went to {request.url}")
        if request.method == "POST":
            self.posts.append(request)
