// Keeps the address bar, and the links that carry the rules, in step with a live form.

// WebKit throws once the history is rewritten 100 times in 10 seconds.
const PAUSE_MS = 250;

let shown = location.search;
let wanted = shown;
let pause;

function write() {
  if (wanted === shown) return false;
  history.replaceState(null, "", location.pathname + wanted);
  shown = location.search;
  wanted = shown;
  return true;
}

function writeAndPause() {
  pause = write() ? setTimeout(writeAndPause, PAUSE_MS) : undefined;
}

/** Shows `query` in the address bar: at once, unless another was shown a moment ago. */
export function showAddress(query) {
  wanted = query;
  if (!pause) writeAndPause();
}

/** Gives each link that carries the form's kept parameters their values among `pairs`. */
export function carry(form, pairs) {
  const names = form.dataset.kept?.split(" ");
  if (!names) return;
  const kept = new URLSearchParams([...pairs].filter(([name, text]) => text && names.includes(name)));
  for (const link of document.querySelectorAll("a[data-carries]")) {
    const bare = link.dataset.carries;
    link.href = String(kept) ? `${bare}${bare.includes("?") ? "&" : "?"}${kept}` : bare;
  }
}

// Back must return to the latest hand, even from a link followed within the pause.
document.addEventListener("click", ({ target }) => target.closest("a") && write(), { capture: true });

// After a jump within the page, Back changes the URL and loads nothing.
addEventListener("popstate", () => location.search !== shown && location.reload());
