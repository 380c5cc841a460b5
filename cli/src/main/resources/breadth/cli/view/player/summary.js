/** The words on how a board came out, and on someone's answer to it. */

import { capital, count } from "#art/words.js";
import { byId, element } from "#player/dom.js";

const FAULTS = { astray: "no longer optimal", illegal: "illegal", wrong: "first wrong number" };

/** @param {Heading} heading */
export function boardLabel({ number, title, status, verdict }) {
  const remarks = [status === "solved" ? "" : status, verdict === "wrong" ? "theirs is wrong" : ""];
  const remark = remarks.filter(Boolean).join(", ");
  const name = title === "" || title === `${number}` ? "" : `: ${title}`;
  return `Board ${number}${name}${remark && ` (${remark})`}`;
}

/**
 * @param {Contents} contents
 * @param {Heading} heading
 * @param {Board} board
 */
export function showOutcome(contents, heading, { solution, search }) {
  const settled = count(
    search.sizes.reduce((sum, size) => sum + size),
    "state",
  );
  const outcomes = {
    solved: `Solved: ${solution?.cost}`,
    impossible: `Impossible${search.cut ? "" : `: ${settled} tried`}`,
    stopped: capital(heading.stop ?? ""),
  };
  byId("outcome").textContent = outcomes[heading.status];
  const notes = [
    heading.status === "stopped" &&
      "There may still be a solution. A higher limit lets the search go on.",
    search.cut && `The recording of the search ends early, after ${settled}.`,
    ...contents.notes,
  ];
  byId("notes").replaceChildren(...notes.flatMap((note) => (note ? element("li", note) : [])));
}

/**
 * @param {Heading} heading
 * @param {Board} board
 * @param {(step: number) => void} seek
 */
export function showVerdict({ status, verdict = "undecided" }, { theirs, solution }, seek) {
  if (!theirs) return;
  byId("verdict").className = verdict;
  byId("numbers").hidden = Boolean(theirs.track);
  byId("their-answer").textContent = theirs.answer || "none";
  byId("right-answer").textContent = solution?.cost ?? (status === "stopped" ? "unknown" : status);
  const reason = verdict === "right" ? "" : ` ${capital(theirs.reason)}`;
  byId("reason").replaceChildren(element("b", `${capital(verdict)}.`), reason);

  const faults = byId("faults");
  faults.replaceChildren();
  for (const { step, kind } of theirs.track?.faults ?? []) {
    const label = `${kind === "wrong" ? "Row" : "Step"} ${step}: ${FAULTS[kind]}`;
    faults.appendChild(element("button", label, kind)).onclick = () => seek(step);
  }
  if (theirs.track?.undecided) {
    faults.append("A limit stopped the search for where it stops being optimal.");
  }
}
