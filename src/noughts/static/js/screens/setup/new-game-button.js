/** The New Online Game button. */

/** @import { Settings } from "../../net/wire.d.ts" */

import { isLocked } from "../../net/access.js";
import { createGame } from "../../net/api.js";
import { gamePath } from "../../net/links.js";
import { saveSeatKeyInTab } from "../../net/seat-keys.js";
import { navigate } from "../../router.js";
import { button, setEnabled } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { toast } from "../../ui/messages.js";
import { t } from "../../wording/messages.js";
import { rememberedSettings } from "./options.js";

/**
 * A button that creates a game and goes to its invite. It is hidden without a needed passphrase.
 * @param {AbortSignal} signal The screen's: a late answer must not pull the player off another.
 * @param {() => Settings} [readSettings]
 */
export function newGameButton(signal, readSettings = rememberedSettings) {
  const element = button("primary", create, icon("link"), t("common.newOnlineGame"));
  element.hidden = isLocked();

  function create() {
    setEnabled(element, false);
    createGame(readSettings()).then(
      ({ id, token }) => {
        saveSeatKeyInTab(token, id);
        if (!signal.aborted) navigate(gamePath(token));
      },
      (error) => {
        setEnabled(element, true);
        if (!signal.aborted) toast(error.message);
      },
    );
  }

  return element;
}
