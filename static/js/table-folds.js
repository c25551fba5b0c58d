// Keeps the folds of a table as the player left them, although each move replaces them.
const HIDDEN = "naipe-chances-ocultas";
const chosen = new Map();

// A browser may refuse storage, and then the choice lasts only as long as the page.
function withStorage(use) {
  try {
    use(localStorage);
  } catch {}
}

export function restoreFolds(table) {
  for (const fold of table.querySelectorAll("details")) {
    fold.open = chosen.get(fold.id) ?? fold.open;
  }
}

export function watchFolds(table) {
  withStorage((storage) => storage.getItem(HIDDEN) && chosen.set("chances", false));
  restoreFolds(table);
  table.addEventListener("click", ({ target }) => {
    const fold = target.closest("summary")?.parentElement;
    if (!fold) return;
    const opening = !fold.open;
    chosen.set(fold.id, opening);
    if (fold.id !== "chances") return;
    withStorage((storage) => (opening ? storage.removeItem(HIDDEN) : storage.setItem(HIDDEN, "1")));
  });
}
