"""Chromium tabs that serve one test after another.

A new tab starts a process, and fetches and compiles every script and stylesheet again. That costs
as much as most tests do, so a tab is wiped and lent again wherever wiping leaves nothing behind.
"""

from urllib.parse import urlsplit

from tests.browser.support import HEIGHTS

# Playwright's clock, once installed, cannot be taken out.
_HAS_REAL_CLOCK = "() => String(setTimeout).includes('[native code]')"
# htmx logs each request that a newer one replaces.
_REPLACED = ("htmx:sendAbort", "htmx:afterRequest")


class Tab:
    """A page in a context of its own. `errors` has what it has logged since it was lent."""

    def __init__(self, browser, site, **options):
        self.site, self.errors = site, []
        self._expect_errors = False
        self._is_reusable = options["service_workers"] == "block"
        self.page = browser.new_context(base_url=site, locale="pt-BR", **options).new_page()
        self.page.on("console", self._note)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))

    def lend(self, width, color_scheme, expect_errors):
        self.errors, self._expect_errors = [], expect_errors
        self.page.set_viewport_size({"width": width, "height": HEIGHTS.get(width, 800)})
        self.page.emulate_media(media="null", color_scheme=color_scheme)

    def wipe(self):
        """Undo all that a test may have done, and tell whether that was possible."""
        page, context = self.page, self.page.context
        if not self._is_reusable or context.pages != [page]:
            return False
        page.goto("about:blank")
        if not page.evaluate(_HAS_REAL_CLOCK):
            return False
        page.unroute_all(behavior="ignoreErrors")
        page.mouse.move(0, 0)
        context.set_offline(False)
        context.clear_cookies()
        context.clear_permissions()
        session = context.new_cdp_session(page)
        session.send("Storage.clearDataForOrigin", {"origin": self.site, "storageTypes": "all"})
        session.send("Page.resetNavigationHistory")
        session.detach()
        return True

    def close(self):
        self.page.context.close()

    def _note(self, message):
        if message.type != "error" or message.text.startswith(_REPLACED):
            return
        if message.text.startswith("Failed to load resource"):
            # Chromium logs each rightful refusal, and each request that a test cuts off.
            url = message.location["url"]
            if "status of" in message.text and _is_file(url):
                self.errors.append(f"{message.text} {url}")
        elif not self._expect_errors:
            self.errors.append(message.text)


def _is_file(url):
    """A script, a stylesheet, a font, a picture or the manifest, and not a page or a route."""
    return "." in urlsplit(url).path


class Tabs:
    """The tabs of one browser that no test is using, by what cannot be changed in a tab."""

    def __init__(self, browser):
        self._browser, self._idle, self._lent = browser, {}, []

    def lend(self, site, width, *, color_scheme, expect_errors, **options):
        options["has_touch"] = width in HEIGHTS
        kind = site, *sorted(options.items())
        tab = self._idle.pop(kind, None) or Tab(self._browser, site, **options)
        self._lent.append((kind, tab))
        tab.lend(width, color_scheme, expect_errors)
        return tab.page

    def take_back(self, *, reuse):
        """Return the errors logged by all that were lent."""
        lent, self._lent, errors = self._lent, [], []
        for kind, tab in lent:
            if reuse and kind not in self._idle and tab.wipe():
                self._idle[kind] = tab
            else:
                tab.close()
            errors += tab.errors
        return errors
