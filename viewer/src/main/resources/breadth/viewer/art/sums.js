/** Numbers that change little from one to the next are recorded as their differences. */

/**
 * The numbers themselves.
 * @param {number[]} differences each from the number that is `stride` before it
 */
export function sums(differences = [], stride = 1) {
  const numbers = differences.slice();
  for (let i = stride; i < numbers.length; i++) numbers[i] += numbers[i - stride];
  return numbers;
}
