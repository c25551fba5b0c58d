// Makes a grid of buttons one tab stop, moved about with the arrow keys.

/** Returns a function to call when the buttons in sight change. `columns` is asked on each key. */
export function rove(group, columns) {
  const buttons = [...group.querySelectorAll("button")];
  const shown = () => buttons.filter((button) => button.getClientRects().length);

  function stopAt(stop) {
    for (const button of buttons) button.tabIndex = button === stop ? 0 : -1;
  }

  group.addEventListener("focusin", ({ target }) => stopAt(target));
  group.addEventListener("keydown", (event) => {
    const row = shown();
    const at = row.indexOf(event.target);
    const to = {
      ArrowLeft: at - 1,
      ArrowRight: at + 1,
      ArrowUp: at - columns(),
      ArrowDown: at + columns(),
      Home: 0,
      End: row.length - 1,
    }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    row[to]?.focus();
  });

  return () => {
    const row = shown();
    stopAt(row.find((button) => button.tabIndex === 0) ?? row[0]);
  };
}
