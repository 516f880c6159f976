/** The frame that an entrant's pages and the organiser's share. */

/** @import { Tournament } from "../../net/tournaments.js" */
/** @import { Child } from "../../ui/dom.js" */

import { MENU } from "../../router.js";
import { progress } from "../../strings/tournament/common.js";
import { common } from "../../strings.js";
import { linkButton } from "../../ui/controls.js";
import { html, setText } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { present } from "../../ui/screen.js";

/**
 * @param {Tournament} tournament
 * @param {"entrant" | "organiser"} reader
 * @param {Child[]} content
 * @returns {(tournament: Tournament) => void} Redraws the title.
 */
export function showFrame({ name }, reader, ...content) {
  const back = linkButton("quiet", MENU, icon("back"), common.menu);
  back.setAttribute("aria-label", common.backToMenu);
  const subtitle = html("p");
  const titles = html("hgroup", {}, html("h1", { dir: "auto" }, name), subtitle);
  const bar = html("header", { class: "title-bar" }, back, titles);
  present(html("div", { class: `screen stack tournament ${reader}` }, bar, ...content));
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
 * A part that is shown on request.
 * @param {string} title
 * @param {Child[]} content
 */
export function fold(title, ...content) {
  const summary = html("summary", {}, icon("forward"), title);
  return html("details", { class: "options fold glass" }, summary, ...content);
}
