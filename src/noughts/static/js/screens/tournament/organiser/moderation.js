/** The organiser's lists of nicknames to approve, and of removed entrants to let back in. */

/** @import { OrganiserApi } from "../../../net/tournaments.js" */
/** @import { Moderation, NamedEntrant, TournamentOverview } from "../../../net/wire.d.ts" */

import { html } from "../../../ui/dom.js";
import { KeyedList } from "../../../ui/keyed-list.js";
import { requestButton } from "../../../ui/request-button.js";
import { isBot, nickname } from "../../../ui/tournament/nickname.js";
import { t } from "../../../wording/messages.js";
import { section } from "../frame.js";

/**
 * The two lists, and what redraws them.
 * @param {OrganiserApi} api
 */
export function moderationLists(api) {
  /** @type {TournamentOverview} */
  let overview;

  /** @param {number} id */
  const dealtName = (id) => overview.standings.find((row) => row.id === id)?.name ?? "";

  /**
   * Refuses a request, by confirming the dealt nickname that its entrant already has.
   * @param {number} id
   */
  const refuse = (id) => api.rename(id, dealtName(id));

  /** @param {NamedEntrant} entrant */
  const nameOf = ({ id, name }) => nickname(name, isBot(dealtName(id) || name));

  const requests = listOf(t("organiser.moderation.requestsTitle"), nameOf, ({ id, name }) => [
    requestButton("secondary", () => api.rename(id, name), t("organiser.moderation.approveButton")),
    requestButton("quiet", () => refuse(id), t("organiser.moderation.refuseButton")),
  ]);
  const blocks = listOf(t("organiser.moderation.removedEntrantsTitle"), nameOf, ({ id }) => [
    requestButton("quiet", () => api.letBackIn(id), t("organiser.moderation.letBackInButton")),
  ]);

  /**
   * @param {TournamentOverview} latest
   * @param {Moderation} moderation
   */
  function draw(latest, moderation) {
    overview = latest;
    requests.draw(moderation.requests);
    blocks.draw(overview.entriesOpen || overview.locked ? moderation.blocks : []);
  }

  return { requests: requests.element, blocks: blocks.element, draw };
}

/**
 * A titled list of nicknames with buttons, which is hidden while it is empty.
 * @param {string} title
 * @param {(entrant: NamedEntrant) => HTMLElement} nameOf
 * @param {(entrant: NamedEntrant) => HTMLElement[]} buttonsFor
 */
function listOf(title, nameOf, buttonsFor) {
  /** @param {NamedEntrant} entrant */
  function row(entrant) {
    const name = nameOf(entrant);
    const buttons = buttonsFor(entrant);
    const group = { class: "choices", role: "group", "aria-label": entrant.name };
    return {
      element: html("li", { class: "moderated" }, name, html("div", group, ...buttons)),
      draw() {},
    };
  }

  const list = new KeyedList(html("ul", { class: "rows glass" }), ({ id }) => id, row);
  const element = section(title, list.element);
  return {
    element,
    draw(/** @type {NamedEntrant[]} */ entrants) {
      list.draw(entrants);
      element.hidden = entrants.length === 0;
    },
  };
}
