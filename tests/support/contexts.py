"""Lends browser contexts to tests. A used one loads a page in half the time of a new one, since its process
has the fonts and the compiled scripts. It comes with no page, cookie or storage of the test before."""

from urllib.parse import urlsplit

LEAVE_NO_SETTING = {"add_cookies", "clear_cookies", "cookies", "new_cdp_session", "new_page", "pages"}


class _Context:
    def __init__(self, browser, options, scripts):
        self.context = browser.new_context(**options)
        self.made_from, self.origins = repr((options, scripts)), set()
        self.is_altered, self.blank, self.on_request = False, None, None
        for script in scripts:
            self.context.add_init_script(script)
        self.context.on("request", self._note)
        for owner in (self.context, self.context.clock):
            for name, member in vars(type(owner)).items():
                if callable(member) and not name.startswith("_") and name not in LEAVE_NO_SETTING:
                    setattr(owner, name, self._altering(getattr(owner, name)))

    def _altering(self, method):
        def call(*arguments, **named):
            self.is_altered = True
            return method(*arguments, **named)

        return call

    def _note(self, request):
        self.origins.add("{0.scheme}://{0.netloc}".format(urlsplit(request.url)))
        if self.on_request:
            self.on_request(request.url)

    def close_pages(self, host_name):
        """A blank page on the same host keeps the process alive."""
        if not self.blank:
            self.blank = self.context.new_page()
            self.blank.route("**", lambda route: route.fulfill(content_type="text/html", body=""))
            self.blank.goto(f"http://{host_name}/")
            self.devtools = self.context.new_cdp_session(self.blank)
        for page in self.context.pages:
            if page is not self.blank:
                page.close()

    def forget(self):
        self.context.clear_cookies()
        while self.origins:
            self.devtools.send(
                "Storage.clearDataForOrigin", {"origin": self.origins.pop(), "storageTypes": "all"}
            )


class Contexts:
    def __init__(self, browser, host_name, most_kept=12):
        self.browser, self.host_name, self.most_kept = browser, host_name, most_kept
        self._lent, self._kept = {}, []

    def lend(self, options, scripts, on_request):
        made_from = repr((options, scripts))
        if lent := next((each for each in reversed(self._kept) if each.made_from == made_from), None):
            self._kept.remove(lent)
            lent.forget()
        else:
            lent = _Context(self.browser, options, scripts)
        lent.on_request = on_request
        self._lent[lent.context] = lent
        return lent.context

    def take_back(self, context):
        """One whose clock, scripts, network or any other setting a test has touched is not lent again."""
        lent = self._lent.pop(context)
        if lent.is_altered or not self.most_kept:
            context.close()
            return
        lent.on_request = None
        lent.close_pages(self.host_name)
        self._kept.append(lent)
        if len(self._kept) > self.most_kept:
            self._kept.pop(0).context.close()
