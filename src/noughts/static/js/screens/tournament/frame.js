/** The layout that an entrant's pages and the organiser's share. */

/** @import { Tournament } from "../../net/protocol.js" */
/** @import { Child } from "../../ui/dom.js" */

import { MENU } from "../../router.js";
import { linkButton } from "../../ui/controls.js";
import { html, setText } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { showScreen } from "../../ui/screen.js";
import { t } from "../../wording/messages.js";
import { progress } from "../../wording/tournaments.js";

/**
 * Shows content under the tournament's name and progress.
 * @param {Tournament} tournament
 * @param {"entrant" | "organiser"} role
 * @param {Child[]} content
 * @returns {(tournament: Tournament) => void} Redraws the title.
 */
export function showTournamentPage({ name }, role, ...content) {
  const back = linkButton("quiet", MENU, icon("back"), t("common.menu"));
  back.setAttribute("aria-label", t("common.backToMenu"));
  const subtitle = html("p");
  const titles = html("hgroup", {}, html("h1", { dir: "auto", translate: "no" }, name), subtitle);
  const bar = html("header", { class: "title-bar" }, back, titles);
  showScreen(html("div", { class: `screen stack tournament ${role}` }, bar, ...content));
  return (tournament) => setText(subtitle, progress(tournament));
}

/**
 * A titled part of the page.
 * @param {Child} title
 * @param {Child[]} content
 */
export function section(title, ...content) {
  return html("section", { class: "part" }, html("h2", {}, title), ...content);
}

/**
 * A part of the page that opens on request.
 * @param {string} title
 * @param {Child[]} content
 */
export function collapsible(title, ...content) {
  const summary = html("summary", {}, icon("forward"), title);
  return html("details", { class: "options fold glass" }, summary, ...content);
}
