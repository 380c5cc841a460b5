/** Small pieces of wording. */

const numerals = new Intl.NumberFormat("en");

/** @param {number} number */
export function numeral(number) {
  return numerals.format(number);
}

/**
 * Such as "1 move" or "2 pushes".
 * @param {number} number
 * @param {string} noun
 */
export function count(number, noun) {
  const ending = /(s|x|ch|sh)$/.test(noun) ? "es" : "s";
  return `${numeral(number)} ${noun}${number === 1 ? "" : ending}`;
}

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * @param {string} words
 * @param {number} longest
 */
export function shortened(words, longest) {
  return words.length > longest ? `${words.slice(0, longest - 1)}…` : words;
}
