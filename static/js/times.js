// Shows each time by this browser's clock. The server's may be in another zone, as it is in Docker.
(() => {
  function showTimes() {
    for (const time of document.querySelectorAll("time[datetime]")) {
      const moment = new Date(time.dateTime);
      const values = {
        date: moment.toLocaleDateString([], { dateStyle: "medium" }),
        time: moment.toLocaleTimeString([], { timeStyle: "short" }),
      };
      const isToday = moment.toDateString() === new Date().toDateString();
      time.textContent = isToday ? gamenight._("Today, {time}", values) : gamenight._("{date}, {time}", values);
    }
  }

  document.addEventListener("htmx:after:settle", showTimes);
  showTimes();
})();
