/** The About page: the host's own text, what the server stores, and how to export or delete it. */

import { fetchServer } from "../../net/server.js";
import { aboutWords as words } from "../../strings/server.js";
import { linkButton } from "../../ui/controls.js";
import { html } from "../../ui/dom.js";
import { loadOrExplain, showDataPage } from "../data-page.js";

/**
 * Shows the page.
 * @param {AbortSignal} signal
 */
export async function show(signal) {
  const server = await loadOrExplain(fetchServer(), words.missing, signal);
  if (!server) return;
  const facts = words
    .facts(server)
    .map(([subject, ...sentences]) =>
      html("div", {}, html("dt", {}, subject), html("dd", {}, sentences.join(" "))),
    );
  const hostText = html("p", { class: "host-text", dir: "auto" }, server.about ?? "");
  const page = showDataPage(
    words.title,
    ...(server.about ? [section(words.host, hostText)] : []),
    section(words.stored, html("dl", {}, ...facts)),
    section(
      words.yours,
      ...words.howTo.map((text) => html("p", {}, text)),
      linkButton("secondary", "account", words.toMyData),
    ),
  );
  page.classList.add("about-page");
}

/**
 * A titled card.
 * @param {string} title
 * @param {HTMLElement[]} content
 */
function section(title, ...content) {
  return html("section", { class: "card glass" }, html("h2", {}, title), ...content);
}
