/** The page of the puzzle that the address names. */

import { fetchPuzzle } from "../../net/practice.js";
import { t, tGroup } from "../../wording/messages.js";
import { loadOrExplain } from "../data-page.js";
import { nextPuzzleLink, showPuzzle } from "./puzzle-screen.js";

/**
 * Loads the puzzle, and shows it.
 * @param {AbortSignal} signal
 */
export async function show(signal) {
  const id = location.pathname.match(/.*\/puzzles\/([^/]*)/)?.[1] ?? "";
  const puzzle = await loadOrExplain(fetchPuzzle(id), tGroup("puzzle.missing"), signal);
  if (!puzzle) return;
  const note =
    puzzle.next === null ? t("puzzle.allSolved") : t("puzzle.wonIn", { count: puzzle.winIn });
  const options = {
    title: t("puzzle.title"),
    subtitle: puzzle.solved ? t("puzzle.solvedBefore") : "",
    choices: [nextPuzzleLink("primary", puzzle)],
    solvedNote: () => note,
  };
  showPuzzle(puzzle, options, signal);
}
