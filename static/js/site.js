// What every page has: the phone's menu, and the share panel.
import "./share.js";
import "./host.js";

const menu = document.querySelector("[data-menu]");

document.addEventListener("click", (event) => {
  if (!menu.contains(event.target)) menu.open = false;
});

menu.addEventListener("keydown", (event) => {
  if (event.key !== "Escape") return;
  menu.open = false;
  menu.querySelector("summary").focus();
});

// A request that a newer one replaces is no error, but htmx logs it as two.
document.addEventListener("htmx:beforeSend", ({ detail: { xhr } }) => {
  const abort = xhr.onabort;
  xhr.onabort = () => {
    const report = console.error;
    console.error = () => {};
    try {
      abort();
    } finally {
      console.error = report;
    }
  };
});
