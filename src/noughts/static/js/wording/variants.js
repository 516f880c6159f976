/** The names of boards, clocks and paces. */

/** @import { BoardChoice } from "../net/protocol.js" */
/** @import { Settings } from "../net/wire.d.ts" */

import { formatPeriod } from "./formats.js";
import { t } from "./messages.js";

/** @typedef {Partial<Pick<Settings, "clock" | "correspondence">>} Pace */

/**
 * A variant's name, or a custom board's size.
 * @param {BoardChoice} board
 */
export function boardName({ variant, rows, columns, line }) {
  return variant === "custom"
    ? t("board.customName", { rows: rows ?? 0, columns: columns ?? 0, count: line ?? 0 })
    : t(`variants.${variant}.name`);
}

/**
 * A variant's rule in one line.
 * @param {BoardChoice} board
 */
export function boardRule({ variant, line }) {
  return variant === "custom"
    ? t("board.customRule", { count: line ?? 0 })
    : t(`variants.${variant}.rule`);
}

/**
 * A game's pace, such as "Live, 10 sec a move" or "3 days a move".
 * @param {Pace} pace
 */
export function paceName({ clock, correspondence }) {
  if (correspondence) return clockName(clock);
  return clock ? t("pace.liveWithClock", { clock: clockName(clock) }) : t("pace.live");
}

/**
 * A clock setting, such as "10 sec a move" or "1 min, +2 a move".
 * @param {Pace["clock"]} clock
 */
export function clockName(clock) {
  if (!clock) return t("pace.noLimit");
  if (clock.turn) return t("pace.perMove", { time: formatPeriod(clock.turn) });
  const time = formatPeriod(clock.total ?? 0);
  return clock.increment
    ? t("pace.withIncrement", { time, increment: clock.increment })
    : t("pace.perRound", { time });
}
