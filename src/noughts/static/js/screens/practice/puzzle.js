/** The page of the puzzle that the address names. */

import { fetchPuzzle } from "../../net/practice.js";
import { puzzleWords as words } from "../../strings/practice.js";
import { loadOrExplain } from "../data-page.js";
import { nextPuzzleLink, showPuzzle } from "./puzzle-screen.js";

/**
 * Loads the puzzle, and shows it.
 * @param {AbortSignal} signal
 */
export async function show(signal) {
  const id = location.pathname.match(/.*\/puzzles\/([^/]*)/)?.[1] ?? "";
  const puzzle = await loadOrExplain(fetchPuzzle(id), words.missing, signal);
  if (!puzzle) return;
  const note = puzzle.next === null ? words.allSolved(puzzle.variant) : words.wonIn(puzzle.winIn);
  const options = {
    title: words.title,
    subtitle: puzzle.solved ? words.solvedBefore : "",
    choices: [nextPuzzleLink("primary", puzzle)],
    solvedNote: () => note,
  };
  showPuzzle(puzzle, options, signal);
}
