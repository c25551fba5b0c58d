// Tells the host page how tall the widget is, in the message that WordPress understands.
(() => {
  const parts = document.querySelectorAll("main, footer");
  const secret = /secret=(\w+)/.exec(location.hash)?.[1];

  function report() {
    let value = 2; // the border
    for (const part of parts) value += part.getBoundingClientRect().height;
    if (innerWidth) parent.postMessage({ message: "height", value: Math.ceil(value), secret }, "*");
  }

  new ResizeObserver(report).observe(parts[0]);
  addEventListener("message", ({ source, data }) => {
    if (source === parent && data?.message === "ready") report();
  });
  // WordPress's sandbox opens no window, but follows a link when asked to.
  document.querySelector("footer a").addEventListener("click", ({ currentTarget }) => {
    if (secret) parent.postMessage({ message: "link", value: currentTarget.href, secret }, "*");
  });
  report();
})();
