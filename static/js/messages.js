// The scripts' own words. A page in another language brings their translations; see languages/scripts.py.
(() => {
  const { lang } = document.documentElement;
  const catalogue = JSON.parse(document.getElementById("messages")?.textContent ?? "{}");
  const filled = (words, values) => words.replace(/\{(\w+)\}/g, (_placeholder, name) => values[name]);

  gamenight._ = (message, values = {}) => filled(catalogue[message] ?? message, values);

  gamenight.ngettext = (singular, plural, count, values = {}) => {
    const form = catalogue[singular]?.[new Intl.PluralRules(lang).select(count)];
    return filled(form ?? (count === 1 ? singular : plural), { count, ...values });
  };

  // The JSON API refuses in English unless it is asked otherwise.
  gamenight.inLanguage = (url) => (lang === "en" ? url : `${url}${url.includes("?") ? "&" : "?"}lang=${lang}`);
})();
