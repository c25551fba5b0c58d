// The − and + beside a bet, which move it between round amounts.
const BRAZILIAN = new Intl.NumberFormat("pt-BR");

function amounts(most) {
  const found = [2];
  for (let power = 10; power < most; power *= 10) found.push(power, 2 * power, 5 * power);
  return [...found.filter((amount) => amount < most), most];
}

/** Changes the field, and returns what it now says. */
export function stepBet(field, direction) {
  const steps = amounts(Number(field.dataset.most));
  const bet = Number(field.value.replaceAll(".", "")) || 0;
  const next =
    direction === "up"
      ? (steps.find((amount) => amount > bet) ?? steps.at(-1))
      : (steps.findLast((amount) => amount < bet) ?? steps[0]);
  field.value = BRAZILIAN.format(next);
  return field.value;
}
