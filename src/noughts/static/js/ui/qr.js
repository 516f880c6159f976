/** Draws a QR code that the server has encoded. */

import { t } from "../wording/messages.js";
import { svg } from "./dom.js";

/** Scanners need this many light modules around the code. */
const QUIET_ZONE = 4;

/**
 * The code as SVG: dark on white in both themes, since not every scanner reads an inverted one.
 * @param {string[]} rows Of "0" and "1".
 */
export function qrCode(rows) {
  const size = rows.length + 2 * QUIET_ZONE;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(
      ({ 0: run, index: x }) =>
        `M${x + QUIET_ZONE} ${y + QUIET_ZONE}h${run.length}v1h-${run.length}z`,
    ),
  );
  return svg(
    "svg",
    { viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": t("invite.share.qrLabel") },
    svg("rect", { width: size, height: size, fill: "#fff" }),
    svg("path", { d: runs.join(""), fill: "#14123a", "shape-rendering": "crispEdges" }),
  );
}
