// What the picker knows about the card fields of a form. Only the server parses cards: here
// its last reading of a field is extended with any plain codes typed or tapped since.

export class CardFields {
  /** `buttons` are the picker's 52 cards, which carry their codes in both notations. */
  constructor(form, buttons) {
    this.form = form;
    this.buttons = buttons;
    this.taps = new WeakMap();
  }

  /** The fields in use: those that the chosen game hides are not. */
  get all() {
    const hidden = this.form.elements.jogo?.value === "cinco" ? "[data-holdem-only]" : null;
    const inputs = [...this.form.querySelectorAll("[data-card-field]")];
    return inputs.filter((input) => !(hidden && input.closest(hidden)));
  }

  get decks() {
    const select = this.form.elements.baralhos;
    return select && !select.disabled ? Number(select.value) : 1;
  }

  spelling(button) {
    return this.form.elements.notacao?.value === "pt" ? button.dataset.pt : button.dataset.card;
  }

  /** How many cards fill a field; Infinity if it takes any number. */
  size(input) {
    if (!input.dataset.size) return Infinity;
    const size = JSON.parse(input.dataset.size);
    return size[this.form.elements.jogo?.value] ?? size;
  }

  full(input) {
    return this.cards(input).length >= this.size(input);
  }

  /** The canonical codes in a field. */
  cards(input) {
    const { text, cards } = this.#notes(input).dataset;
    const known = input.value === text || input.value.startsWith(`${text.trimEnd()} `);
    const typed = known ? input.value.slice(text.trimEnd().length) : input.value;
    const plain = typed.toUpperCase().split(/[\s,]+/).flatMap((token) => {
      const button = this.buttons.find((each) => this.spelling(each) === token);
      return button ? [button.dataset.card] : [];
    });
    return [...(known && cards ? cards.split(" ") : []), ...plain];
  }

  add(input, button) {
    const kept = this.size(input) === 1 ? "" : input.value.trimEnd();
    const tapped = kept ? this.#tapped(input) : [];
    const text = `${kept} ${this.spelling(button)}`.trimStart();
    if (tapped) this.taps.set(input, { text, codes: [...tapped, button.dataset.card] });
    this.write(input, text);
  }

  /** Cards that were tapped stay the same cards; typed text is the typist's to reread. */
  followNotation() {
    for (const input of this.all) {
      const codes = this.#tapped(input);
      if (codes) {
        input.value = this.#spell(codes);
        this.taps.set(input, { text: input.value, codes });
      }
      const { example } = input.dataset;
      if (example) input.placeholder = `ex.: ${this.#spell(example.split(" "))}`;
    }
  }

  eraseLast(input) {
    const notes = this.#notes(input);
    if (notes.dataset.text === input.value && !notes.childElementCount) {
      // Understood whole, perhaps from words: take one card away, not one word.
      const codes = this.cards(input).slice(0, -1);
      this.taps.set(input, { text: this.#spell(codes), codes });
      this.write(input, this.#spell(codes));
    } else {
      this.write(input, input.value.replace(/[\s,]*[^\s,]*[\s,]*$/, ""));
    }
  }

  write(input, text) {
    input.value = text;
    input.scrollLeft = input.scrollWidth;
    input.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** The codes in a field that only the picker has written to; undefined for any other. */
  #tapped(input) {
    const taps = this.taps.get(input);
    return taps?.text === input.value ? taps.codes : undefined;
  }

  #spell(codes) {
    const button = (code) => this.buttons.find((each) => each.dataset.card === code);
    return codes.map((code) => this.spelling(button(code))).join(" ");
  }

  #notes(input) {
    return document.getElementById(`${input.id}-notas`);
  }
}
