/**
 * The start of the script `menu.js`. The server's `bundles.py` turns each module into a call of
 * `define`, and each import into `require` or `requireOnDemand`. No module imports this one.
 */

/** @type {Map<string, () => object>} */
const modules = new Map();
/** @type {Promise<unknown> | null} */
let screenStyles = null;

/**
 * Registers a module. It runs when it is first required.
 * @param {string} name Its path in `js/`.
 * @param {() => object} run Returns its exports.
 */
export function define(name, run) {
  /** @type {object | undefined} */
  let exports;
  modules.set(name, () => {
    exports ??= run();
    return exports;
  });
}

/**
 * A module's exports.
 * @param {string} name
 */
export function require(name) {
  return modules.get(name)?.();
}

/**
 * A module's exports, once the script and the style sheet of the screens beyond the menu are here.
 * @param {string} name
 */
export async function requireOnDemand(name) {
  screenStyles ??= addScreenStyles();
  await Promise.all([import(new URL("screens.js", import.meta.url).href), screenStyles]);
  return require(name);
}

/** Links to the screens' style sheet, and waits for it. If it fails, it is tried again next time. */
function addScreenStyles() {
  const link = document.createElement("link");
  link.rel = "stylesheet";
  link.href = new URL("screens.css", import.meta.url).href;
  // The sheet for forced colours overrides the others, so it stays last.
  document.getElementById("forced-colors")?.before(link);
  return new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => {
      link.remove();
      screenStyles = null;
      reject(new Error(`${link.href} did not load`));
    };
  });
}
