// The tap picker. It writes into the active card field, as typing would.
import { CardFields } from "./card-fields.js";
import { rove } from "./roving.js";

const wide = matchMedia("(width >= 43rem) and (height >= 30rem)");

export function setUpPicker(form, announcement) {
  const element = form.querySelector(".picker");
  return element && new Picker(element, form, announcement);
}

class Picker {
  rank = "A";

  constructor(element, form, announcement) {
    Object.assign(this, { element, form, announcement });
    this.cards = [...element.querySelectorAll("[data-card]")];
    this.fields = new CardFields(form, this.cards);
    this.#aimAtFirstFree();
    this.tabStops = [
      rove(element.querySelector(".picker__ranks"), () => 7),
      rove(element.querySelector(".picker__cards"), () => (wide.matches ? 13 : 4)),
    ];

    form.addEventListener("click", (event) => this.#click(event));
    // Ahead of htmx, which must send the fields as they are after this.
    form.addEventListener("input", (event) => this.#input(event), { capture: true });
    form.addEventListener("places-changed", () => {
      this.#aimAtFirstFree();
      this.update();
    });
    form.addEventListener("focusin", ({ target }) => {
      // On a phone the keyboard takes the dock's place.
      if (target.matches("[data-card-field], [type=search]") && !wide.matches) this.#show(false);
    });
    element.addEventListener("keydown", ({ key }) => key === "Escape" && this.#close());
    const reset = () => this.#show(wide.matches && "openOnWideScreens" in element.dataset);
    wide.addEventListener("change", reset);
    reset();
  }

  get active() {
    return this.fields.all.find((input) => input.id === this.activeId) ?? this.fields.all[0];
  }

  update() {
    const { active, element, fields } = this;
    for (const button of this.form.querySelectorAll("[data-pick]")) {
      button.hidden = false;
      button.setAttribute("aria-pressed", !element.hidden && button.dataset.pick === active.id);
    }
    const label = active.labels[0].firstChild.textContent.trim();
    element.querySelector("[data-target]").textContent = active.value ? `${label}: ${active.value}` : label;
    element.querySelector("[data-answer]").textContent = this.announcement.textContent.split(". ")[0];

    const used = fields.all.flatMap((input) => fields.cards(input));
    const blocked = fields.size(active) > 1 && fields.full(active);
    for (const button of this.cards) {
      const copies = used.filter((code) => code === button.dataset.card).length;
      button.setAttribute("aria-disabled", blocked || copies >= fields.decks);
      button.toggleAttribute("data-chosen", button.dataset.card.slice(0, -1) === this.rank);
    }
    for (const button of element.querySelectorAll("[data-rank]")) {
      button.setAttribute("aria-pressed", button.dataset.rank === this.rank);
    }
    for (const keepTabStop of this.tabStops) keepTabStop();
  }

  #aimAtFirstFree() {
    const { fields } = this;
    this.activeId = (fields.all.find((input) => !fields.full(input)) ?? fields.all[0]).id;
  }

  #input({ target, isTrusted }) {
    if (isTrusted && target.matches("[data-card-field]")) this.activeId = target.id;
    if (target.name === "notacao") this.fields.followNotation();
    if (target.name === "jogo") this.#aimAtFirstFree();
    this.update();
  }

  #click({ target, detail }) {
    // A click or typing chooses a field. Tabbing through one, on the way here, does not.
    if (target.matches("[data-card-field]")) {
      this.activeId = target.id;
      this.update();
    }
    const button = target.closest("button");
    if (!button || button.getAttribute("aria-disabled") === "true") return;
    const { pick, rank, card, erase, clear, close } = button.dataset;
    if (pick) this.#openFor(pick, { byKeyboard: detail === 0 });
    if (rank) this.rank = rank;
    if (card) this.#add(button);
    if (erase !== undefined) this.#erase();
    if (clear !== undefined) this.fields.write(this.active, "");
    if (close !== undefined) this.#close();
    this.update();
  }

  #openFor(id, { byKeyboard }) {
    this.activeId = id;
    this.#show(true);
    // With the field at the top of a phone's screen, the result has the room under it.
    if (!wide.matches) this.active.scrollIntoView({ block: "start" });
    if (byKeyboard) this.element.querySelector(`.picker__${wide.matches ? "cards" : "ranks"} [tabindex="0"]`).focus();
  }

  #add(button) {
    const { active, fields } = this;
    fields.add(active, button);
    if (!fields.full(active)) return;
    const at = fields.all.indexOf(active);
    const next = [...fields.all.slice(at), ...fields.all].find((input) => this.#wants(input));
    if (next) this.#moveTo(next);
    else if (!wide.matches) this.#showResult();
  }

  /** From an empty field, erasing goes on in the one before it. */
  #erase() {
    const before = this.fields.all[this.fields.all.indexOf(this.active) - 1];
    if (!this.active.value.trim() && before?.dataset.size) this.#moveTo(before);
    this.fields.eraseLast(this.active);
  }

  #wants(input) {
    return Boolean(input.dataset.size) && !this.fields.full(input);
  }

  #moveTo(input) {
    this.activeId = input.id;
    if (!wide.matches) input.scrollIntoView({ block: "nearest" });
  }

  #showResult() {
    document.getElementById("resultado").scrollIntoView({ block: "start" });
  }

  #close() {
    this.#show(false);
    this.form.querySelector(`[data-pick="${this.active.id}"]`).focus({ preventScroll: true });
  }

  #show(open) {
    this.element.hidden = !open;
    this.update();
  }
}
