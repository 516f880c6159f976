/** The "How it works" panel: what an entrant should know before the first move. */

/** @import { Tournament } from "../../../net/protocol.js" */

import { html } from "../../../ui/dom.js";
import { t } from "../../../wording/messages.js";
import { inSeconds, matchLength } from "../../../wording/tournaments.js";
import { boardName, boardRule, clockName } from "../../../wording/variants.js";
import { collapsible } from "../frame.js";

/**
 * The panel, which starts open until the tournament begins.
 * @param {Tournament} tournament
 */
export function rules({ format, settings, bestOf: rounds, countdown, status }) {
  const { variant } = settings;
  const hasDetail = variant === "misere" || variant === "vanishing" || variant === "ultimate";
  const detail = hasDetail ? t(`entrant.rules.variants.${variant}`) : "";
  const noShow = format === "arena" ? "entrant.rules.lateToMatch" : "entrant.rules.awayFromMatch";
  const swap = rounds > 1 ? t("entrant.rules.swapSides") : "";
  const points = [
    [boardName(settings), boardRule(settings), detail],
    [clockName(settings.clock), t("entrant.rules.outOfTime")],
    [matchLength(rounds), swap, t(noShow, { time: inSeconds(countdown) })],
    [t(`tournament.formats.${format}.name`), t(`entrant.rules.formats.${format}`)],
  ];
  const entries = points.flatMap(([term, ...sentences]) => [
    html("dt", {}, term),
    html("dd", {}, sentences.join(" ")),
  ]);
  const element = collapsible(t("entrant.rules.title"), html("dl", { class: "rules" }, ...entries));
  element.open = status === "waiting";
  return element;
}
