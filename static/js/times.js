// Shows each time by this browser's clock. The server's may be in another zone, as it is in Docker.
(() => {
  function showTimes() {
    for (const time of document.querySelectorAll("time[datetime]")) {
      const moment = new Date(time.dateTime);
      const day = moment.toDateString() === new Date().toDateString() ? "Today" : moment.toLocaleDateString([], { dateStyle: "medium" });
      time.textContent = `${day}, ${moment.toLocaleTimeString([], { timeStyle: "short" })}`;
    }
  }

  document.addEventListener("htmx:after:settle", showTimes);
  showTimes();
})();
