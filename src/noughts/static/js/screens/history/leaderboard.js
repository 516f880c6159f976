/** The leaderboard page: the best ratings on this server, in the server's order. */

/** @import { LeaderboardRow } from "../../net/wire.d.ts" */
/** @import { RequestError } from "../../net/api.js" */
/** @import { Variant } from "../../net/protocol.js" */

import { fetchMe } from "../../net/account.js";
import { fetchLeaderboard, leaderboardPath, profilePath } from "../../net/history.js";
import { navigate, rewriteAddress, urlOf } from "../../router.js";
import { button } from "../../ui/controls.js";
import { html } from "../../ui/dom.js";
import { playerName } from "../../ui/player-name.js";
import { formatNumber } from "../../wording/formats.js";
import { t, tGroup } from "../../wording/messages.js";
import { emptyState, loadOrExplain, showDataPage } from "../data-page.js";
import { rememberVariant, VARIANTS } from "../setup/variant-picker.js";
import { ratingLabel } from "./labels.js";

/**
 * Shows the leaderboard of the variant that the address names.
 * @param {AbortSignal} signal
 */
export async function show(signal) {
  const asked = new URLSearchParams(location.search).get("variant");
  const first = VARIANTS.find((variant) => variant === asked) ?? "classic";
  const loading = Promise.all([fetchLeaderboard(first), fetchMe()]);
  const found = await loadOrExplain(loading, tGroup("notices.no-page"), signal);
  if (!found) return;
  const [standings, me] = found;
  const myName = me.account ? me.name : null;

  const options = VARIANTS.map((value) => html("option", { value }, t(`variants.${value}.name`)));
  const picker = html(
    "select",
    { class: "picker", "aria-label": t("leaderboard.variantPickerLabel") },
    ...options,
  );
  const content = html("div", { class: "stack" }, ...listing(first, standings, myName));
  picker.value = first;
  // Only the table is replaced, so that the picker keeps the focus.
  picker.addEventListener("change", async () => {
    const variant = VARIANTS[picker.selectedIndex];
    rewriteAddress(leaderboardPath(variant));
    const parts = await fetchLeaderboard(variant).then(
      (rows) => listing(variant, rows, myName),
      failure,
    );
    if (picker.value === variant) content.replaceChildren(...parts);
  });
  showDataPage(t("leaderboard.title"), picker, content);
}

/**
 * What replaces the table when it cannot be loaded.
 * @param {RequestError} error
 */
function failure({ message }) {
  return [emptyState({ title: t("leaderboard.failed"), lead: message })];
}

/**
 * The table and its note, or the empty state.
 * @param {Variant} variant
 * @param {LeaderboardRow[]} standings
 * @param {string | null} myName
 */
function listing(variant, standings, myName) {
  if (standings.length === 0) {
    const seek = () => {
      rememberVariant(variant);
      navigate("quick");
    };
    return [
      emptyState(
        tGroup("leaderboard.empty"),
        button("primary", seek, t("leaderboard.quickMatchButton")),
      ),
    ];
  }
  const { rank, player, rounds, rating } = tGroup("leaderboard.columns");
  const headings = [rank, player, rounds, rating];
  const rows = standings.map((standing, index) =>
    row(standing, index + 1, standing.name === myName),
  );
  const table = html(
    "table",
    { class: "standings glass", "aria-label": t("leaderboard.title") },
    html(
      "thead",
      {},
      html("tr", {}, ...headings.map((text) => html("th", { scope: "col" }, text))),
    ),
    html("tbody", {}, ...rows),
  );
  const text = `${t("profile.provisionalNote")} ${t("leaderboard.orderNote")}`;
  const note = html("p", { class: "hint" }, text);
  return standings.some((s) => s.provisional) ? [table, note] : [table];
}

/**
 * One player's row.
 * @param {LeaderboardRow} standing
 * @param {number} rank
 * @param {boolean} isMine
 */
function row(standing, rank, isMine) {
  const { name, rounds } = standing;
  const shown = playerName({ name, account: true }, name);
  const link = html("a", { href: urlOf(profilePath(name)).href }, shown);
  if (isMine) link.append(" ", html("small", { class: "tag" }, t("leaderboard.youTag")));
  return html(
    "tr",
    isMine ? { class: "mine" } : {},
    html("td", {}, `${rank}`),
    html("th", { scope: "row" }, link),
    html("td", {}, formatNumber(rounds)),
    html("td", {}, ratingLabel(standing)),
  );
}
