// ESLint has one job here: to hold the client's scripts to the browsers in package.json.

import data from "@mdn/browser-compat-data/forLegacyNode";
import browserslist from "browserslist";
import compat from "eslint-plugin-compat";

const OLDEST = browserslist().map((name) => name.replace("ios_saf", "safari_ios").split(" "));

/** Whether MDN's data says that every one of our browsers has a feature. */
function isSupported({ __compat: { support } }) {
  return OLDEST.every(([browser, version]) =>
    [support[browser]].flat().some(({ version_added: since, flags, prefix }) => {
      return since && !flags && !prefix && Number(since.replace("≤", "")) <= Number(version);
    }),
  );
}

/**
 * The web APIs that the compat plugin overlooks: static methods, and members of an object whose
 * type it cannot see. Such a member is known by its name, if that is too long to be our own by
 * chance and no supported API shares it.
 */
function newerMembers() {
  const members = Object.entries({ ...data.api, ...data.javascript.builtins }).flatMap(
    ([owner, features]) =>
      Object.entries(features)
        .filter(([, feature]) => feature.__compat?.status.standard_track)
        .map(([name, feature]) => ({ owner, name, supported: isSupported(feature) })),
  );
  const safe = new Set(
    members.filter(({ supported }) => supported).map(({ name }) => name.replace("_static", "")),
  );
  const statics = members
    .filter(({ name, supported }) => name.endsWith("_static") && !supported)
    .map(({ owner, name }) => ({ object: owner, property: name.replace("_static", "") }));
  const names = new Set(members.map(({ name }) => name).filter((name) => !safe.has(name)));
  const others = [...names].filter((name) => /^[a-z]+[A-Z]/.test(name));
  const message = "The oldest supported browsers lack it.";
  return [...statics, ...others.map((property) => ({ property }))].map((rule) => ({
    ...rule,
    message,
  }));
}

export default [
  {
    plugins: { compat },
    languageOptions: { ecmaVersion: 2022 },
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: {
      "compat/compat": "error",
      "no-restricted-properties": ["error", ...newerMembers()],
      // The one part of ES2022's syntax that Safari 15.4 cannot parse.
      "no-restricted-syntax": ["error", "StaticBlock"],
    },
  },
  {
    files: ["**/browser-check.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
  },
];
