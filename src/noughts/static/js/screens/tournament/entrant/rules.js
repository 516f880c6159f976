/** The "How it works" panel: what an entrant should know before the first move. */

/** @import { Tournament } from "../../../net/protocol.js" */

import { bestOf, clockName } from "../../../strings/tournament/common.js";
import { rules as words } from "../../../strings/tournament/entrant.js";
import { boardName, boardRule } from "../../../strings.js";
import { html } from "../../../ui/dom.js";
import { collapsible } from "../frame.js";

/**
 * The panel, which starts open until the tournament begins.
 * @param {Tournament} tournament
 */
export function rules({ format, settings, bestOf: rounds, countdown, status }) {
  const { title, text } = words.formats[format];
  const noShow = format === "arena" ? words.lateToArena : words.noShow;
  const points = [
    [boardName(settings), boardRule(settings), words.variants[settings.variant] ?? ""],
    [clockName(settings.clock), words.timeout],
    [bestOf(rounds), rounds > 1 ? words.swap : "", noShow(countdown)],
    [title, text],
  ];
  const entries = points.flatMap(([term, ...sentences]) => [
    html("dt", {}, term),
    html("dd", {}, sentences.join(" ")),
  ]);
  const element = collapsible(words.title, html("dl", { class: "rules" }, ...entries));
  element.open = status === "waiting";
  return element;
}
