/** Splits what is too big for the projector into pages. Everything here is a pure function. */

/** @import { TournamentOverview } from "../../../net/wire.d.ts" */
/** @import { BracketPart } from "../../../ui/tournament/bracket.js" */

const SLOTS_A_PAGE = 8;
const STAGES_A_PAGE = 3;

/**
 * Splits items into as few pages as will do, of nearly equal length.
 * @template Item
 * @param {Item[]} items
 * @param {number} most On one page.
 */
export function pagesOf(items, most) {
  const count = Math.ceil(items.length / most);
  const edge = (/** @type {number} */ page) => Math.ceil((page * items.length) / count);
  return Array.from({ length: count }, (_, page) => items.slice(edge(page), edge(page + 1)));
}

/**
 * The parts of a bracket that are worth showing: those with a match in play, or else any match.
 * @param {TournamentOverview} overview
 * @returns {BracketPart[]}
 */
export function bracketPages({ bracket, stage: current, stages }) {
  const stage = Math.max(1, Math.min(current, stages - STAGES_A_PAGE + 1));
  const slots = bracket?.[stage - 1] ?? [];
  const count = Math.min(slots.length, SLOTS_A_PAGE);
  // Beside a full page, a third stage would be all blanks, and would cut the names short.
  const depth = count === SLOTS_A_PAGE ? STAGES_A_PAGE - 1 : STAGES_A_PAGE;
  const pages = pagesOf(slots, count).map((page, index) => ({
    page,
    part: { stage, depth, start: index * count, count },
  }));
  const contested = pages.filter(({ page }) => page.some((slot) => !slot.bye));
  const undecided = contested.filter(({ page }) => page.some((slot) => slot.winner === null));
  return (undecided.length > 0 ? undecided : contested).map(({ part }) => part);
}
