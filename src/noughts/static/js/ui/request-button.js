/** A button that makes one request at a time, and shows any refusal in a toast. */

/** @import { Child } from "./dom.js" */

import { RequestError } from "../net/api.js";
import { button, setEnabled } from "./controls.js";
import { toast } from "./messages.js";

/**
 * The button.
 * @param {"primary" | "secondary" | "quiet"} look
 * @param {() => Promise<unknown>} send
 * @param {Child[]} content
 */
export function requestButton(look, send, ...content) {
  const element = button(look, press, ...content);

  async function press() {
    setEnabled(element, false);
    try {
      await send();
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      toast(error.message);
    } finally {
      setEnabled(element, true);
    }
  }

  return element;
}
