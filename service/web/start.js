// Starts the page, or says why it cannot start. A browser that is too old for the other files must
// still be able to read this one, so it is no module, and keeps to old syntax.

(function () {
  function say(text) {
    const message = document.createElement("p");
    message.className = "missing card";
    message.setAttribute("role", "alert");
    message.textContent = text;
    document.getElementById("view").appendChild(message);
  }

  // Of all that the page uses, these came last to one browser or another.
  const isNewEnough =
    window.AbortSignal && AbortSignal.timeout && [].toSorted && Intl.Segmenter &&
    matchMedia("(width >= 0px)").matches && CSS.supports("color: color-mix(in srgb, red, blue)");
  if (!isNewEnough) {
    say("This browser is too old for this page. It needs Chrome 111, Edge 111, Firefox 125 or " +
      "Safari 16.4, or a later one. On an iPad or iPhone, that means updating to version 16.4.");
    return;
  }

  const script = document.createElement("script");
  script.type = "module";
  script.src = "web/main.js";
  script.onerror = function () {
    say("Part of this page could not be loaded. Check your connection, and reload the page.");
  };
  document.head.appendChild(script);
})();
