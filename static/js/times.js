// Shows each time by this browser's clock. The server's may be in another zone, as it is in Docker.
(() => {
  // The page's language, with the browser's region if it has one for that language.
  const { lang } = document.documentElement;
  gamenight.locale = navigator.languages.find((each) => each.startsWith(lang)) ?? lang;

  function showTimes() {
    for (const time of document.querySelectorAll("time[datetime]")) {
      const moment = new Date(time.dateTime);
      const values = {
        date: moment.toLocaleDateString(gamenight.locale, { dateStyle: "medium" }),
        time: moment.toLocaleTimeString(gamenight.locale, { timeStyle: "short" }),
      };
      const isToday = moment.toDateString() === new Date().toDateString();
      time.textContent = isToday ? gamenight._("Today, {time}", values) : gamenight._("{date}, {time}", values);
    }
  }

  document.addEventListener("htmx:after:settle", showTimes);
  showTimes();
})();
