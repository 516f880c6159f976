/** The notice in place of a page that needs cookies, in a frame that has none. */

import { ownTabLink } from "../../ui/controls.js";
import { tGroup } from "../../wording/messages.js";
import { menuLink, showCard } from "../notice.js";

/** Shows the notice. */
export function show() {
  showCard(tGroup("frame.needsOwnTab"), ownTabLink("primary"), menuLink());
}
