// What the picker knows about the card fields of a form. Only the server parses cards: here
// its last reading of a field is extended with any plain codes typed or tapped since.

const HAND_SIZES = { holdem: 2, cinco: 5 };

export class CardFields {
  /** `buttons` are the picker's 52 cards, which carry their codes in both notations. */
  constructor(form, buttons) {
    this.form = form;
    this.buttons = buttons;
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
    const size = input.dataset.size;
    return size === "hand" ? HAND_SIZES[this.form.elements.jogo.value] : Number(size ?? Infinity);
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
    this.write(input, `${kept} ${this.spelling(button)}`.trimStart());
  }

  eraseLast(input) {
    const notes = this.#notes(input);
    if (notes.dataset.text === input.value && !notes.childElementCount) {
      // Understood whole, perhaps from words: take one card away, not one word.
      const spelt = this.cards(input).map((code) =>
        this.spelling(this.buttons.find((button) => button.dataset.card === code)),
      );
      this.write(input, spelt.slice(0, -1).join(" "));
    } else {
      this.write(input, input.value.replace(/[\s,]*[^\s,]*[\s,]*$/, ""));
    }
  }

  write(input, text) {
    input.value = text;
    input.scrollLeft = input.scrollWidth;
    input.dispatchEvent(new Event("input", { bubbles: true }));
  }

  #notes(input) {
    return document.getElementById(`${input.id}-notas`);
  }
}
