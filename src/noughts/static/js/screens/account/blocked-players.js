/** The account page's list of blocked players. */

/** @import { Block } from "../../net/wire.d.ts" */

import { RequestError } from "../../net/api.js";
import { unblock } from "../../net/opponents.js";
import { button, setEnabled } from "../../ui/controls.js";
import { html } from "../../ui/dom.js";
import { toast } from "../../ui/messages.js";
import { playerName } from "../../ui/player-name.js";
import { formatDate } from "../../wording/formats.js";
import { t } from "../../wording/messages.js";

/**
 * A section that is hidden while empty.
 * @param {Block[]} blocks
 */
export function blockedPlayers(blocks) {
  const list = html("ul", { class: "glass" });
  const section = html(
    "section",
    { class: "people blocks", "aria-label": t("account.blocks.title") },
    html("h2", {}, t("account.blocks.title")),
    list,
  );
  const hideIfEmpty = () => section.toggleAttribute("hidden", !list.hasChildNodes());
  list.append(...blocks.map((block) => blockRow(block, hideIfEmpty)));
  hideIfEmpty();
  return section;
}

/**
 * One player's row, which removes itself when they are unblocked.
 * @param {Block} block
 * @param {() => void} onRemoved
 */
function blockRow({ id, player, blockedAt }, onRemoved) {
  const date = formatDate(new Date(blockedAt * 1000), { dateStyle: "medium", timeStyle: "short" });
  const about = html(
    "div",
    { class: "about", id: `blocked-${id}` },
    playerName(player, t("names.anonymous")),
    html("small", {}, t("account.blocks.blockedOn", { date })),
  );
  const control = button("secondary", send, t("account.blocks.unblockButton"));
  const row = html("li", {}, about, control);
  control.setAttribute("aria-describedby", about.id);

  async function send() {
    setEnabled(control, false);
    try {
      await unblock(id);
      row.remove();
      onRemoved();
      toast(t("account.blocks.unblockedToast"));
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      setEnabled(control, true);
      toast(error.message);
    }
  }

  return row;
}
