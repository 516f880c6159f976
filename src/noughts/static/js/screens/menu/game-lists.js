/** The menu's lists: games in progress, and folds for rooms and for finished series. */

/** @import { MyGame, Overview } from "../../net/wire.d.ts" */

import { closeRoom } from "../../net/api.js";
import { chosenName, html, setText } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { KeyedList } from "../../ui/keyed-list.js";
import { t, tGroup } from "../../wording/messages.js";
import { confirmAction } from "../confirm-dialog.js";
import { gameRow } from "./game-row.js";

/** With no more rows than this in all, the folds start open. */
const FEW_ROWS = 4;

/**
 * The lists, and a function that redraws them.
 * @param {() => void} onChange Called once the player has closed a room.
 * @param {AbortSignal} signal
 */
export function gameLists(onChange, signal) {
  const current = orderedList(askToClose);
  const folds = [t("myGames.roomsHeading"), t("myGames.finishedHeading")].map((title) =>
    fold(title, orderedList(askToClose)),
  );
  let isNew = true;

  /** @param {MyGame} game */
  function askToClose({ token, room }) {
    const question = { ...tGroup("myGames.closingRoom"), about: chosenName(room ?? "") };
    confirmAction(question, () => closeRoom(token).then(onChange), signal);
  }

  /** @param {Overview} overview */
  function draw({ games, rooms, finished }) {
    current.draw([...games, ...finished.filter(isUnexpected)]);
    folds[0].draw(rooms);
    folds[1].draw(finished.filter((game) => !isUnexpected(game)));
    if (isNew && games.length + rooms.length + finished.length <= FEW_ROWS) {
      for (const { element } of folds) element.open = true;
    }
    isNew = false;
  }

  const parts = [current, ...folds].map(({ element }) => element);
  return { element: html("div", { class: "game-lists glass" }, ...parts), draw };
}

/**
 * Whether a game ended without the player, who would not think to look for it in a fold.
 * @param {MyGame} game
 */
function isUnexpected({ declined, absentee, you }) {
  return declined || absentee === you;
}

/**
 * A list whose rows follow the order of its games, and keep the focus as they do.
 * @param {(game: MyGame) => void} onClose
 */
function orderedList(onClose) {
  const element = html("ul");
  const keyOf = (/** @type {MyGame} */ { token, key }) => `${token} ${key}`;
  /** @type {WeakMap<Element, string>} */
  const keys = new WeakMap();
  const list = new KeyedList(element, keyOf, (game) => {
    const row = gameRow(game, onClose);
    keys.set(row.element, keyOf(game));
    return row;
  });

  /** @param {MyGame[]} games */
  function draw(games) {
    list.draw(games);
    const order = games.map(keyOf);
    const placeOf = (/** @type {Element} */ row) => order.indexOf(keys.get(row) ?? "");
    const rows = [...element.children].sort((a, b) => placeOf(a) - placeOf(b));
    if (rows.every((row, place) => row === element.children[place])) return;
    // An element that is moved loses the focus, so the others move round it.
    const fixed = Math.max(
      0,
      rows.findIndex((row) => row.contains(document.activeElement)),
    );
    rows[fixed].before(...rows.slice(0, fixed));
    rows[fixed].after(...rows.slice(fixed + 1));
  }

  return { element, draw };
}

/**
 * A list in a fold, which gives its length and is hidden while empty.
 * @param {string} title
 * @param {ReturnType<typeof orderedList>} list
 */
function fold(title, list) {
  const count = html("small");
  const summary = html("summary", {}, icon("forward"), title, " ", count);
  const element = html("details", { class: "options" }, summary, list.element);

  /** @param {MyGame[]} games */
  function draw(games) {
    list.draw(games);
    setText(count, `${games.length}`);
    element.hidden = games.length === 0;
  }

  return { element, draw };
}
