/** What this browser can do on the server, which a passphrase or a frame may limit. */

/** Fires `refused` whenever the server refuses something for want of the passphrase. */
export const passphraseEvents = new EventTarget();

/** Whether the page is in a frame that is given no cookies, and so cannot know its player. */
export const isCookielessFrame = top !== self && !keepsCookies();

let locked = document.body.dataset.admission === "locked";

/** Whether the server is private, and this browser is not known to have given the passphrase. */
export function isLocked() {
  return locked;
}

/**
 * Records what the server last said of this browser.
 * @param {boolean} admitted
 */
export function setAdmitted(admitted) {
  locked = !admitted;
}

/**
 * Takes note of a refusal, by HTTP or on a socket.
 * @param {string} code
 */
export function noteRefusal(code) {
  if (code !== "passphrase-required") return;
  locked = true;
  passphraseEvents.dispatchEvent(new Event("refused"));
}

/** Whether a cookie like the server's can be set here. A script cannot see the server's own. */
function keepsCookies() {
  try {
    // biome-ignore lint/suspicious/noDocumentCookie: Safari 15 has no other way
    document.cookie = "noughts_test=1; SameSite=Lax; Max-Age=1";
    return document.cookie.includes("noughts_test=");
  } catch {
    return false; // A sandboxed frame.
  }
}
