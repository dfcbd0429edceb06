// Tells a browser that it is too old. It has to run in any of them, so it keeps to the JavaScript of 1999.
(function () {
  // The newest things that the screens cannot do without: iOS 16, Firefox 121 and Chromium 108 each brought the last one.
  var fit =
    window.HTMLDialogElement &&
    Array.prototype.at &&
    window.CSS &&
    CSS.supports &&
    CSS.supports("container-type", "size") &&
    CSS.supports("selector(:has(a))") &&
    CSS.supports("height", "1dvh");
  if (fit) return;
  var line = document.createElement("p");
  line.className = "unsupported";
  line.setAttribute("role", "alert");
  line.appendChild(document.createTextNode(document.getElementById("too-old").getAttribute("data-says")));
  document.body.insertBefore(line, document.body.firstChild);
})();
