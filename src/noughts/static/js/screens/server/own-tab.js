/** The notice in place of a page that needs cookies, in a frame that has none. */

import { ownTab } from "../../strings/server.js";
import { ownTabLink } from "../../ui/controls.js";
import { menuLink, showCard } from "../notice.js";

/** Shows the notice. */
export function show() {
  showCard(ownTab.page, ownTabLink("primary"), menuLink());
}
