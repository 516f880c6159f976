/** Shows that each check of `catalogues.js` can fail. */

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test from "node:test";

const ENGLISH = {
  game: { wins: "{{name}} wins", left_one: "One move left", left_other: "{{count}} moves left" },
};
const SOURCE = 't("game.wins"); t("game.left");';

/** Runs the checker on a package with these catalogues and this script. */
function check(catalogues, source = SOURCE) {
  const folder = mkdtempSync(join(tmpdir(), "catalogues-"));
  mkdirSync(join(folder, "locales"));
  mkdirSync(join(folder, "static/js/wording"), { recursive: true });
  writeFileSync(join(folder, "static/js/main.js"), source);
  for (const [tag, messages] of Object.entries({ en: ENGLISH, ...catalogues })) {
    writeFileSync(join(folder, `locales/${tag}.json`), JSON.stringify(messages));
  }
  const { status, stderr } = spawnSync(process.execPath, ["scripts/catalogues.js", folder]);
  const types = readFileSync(join(folder, "static/js/wording/keys.d.ts"), "utf8");
  rmSync(folder, { recursive: true });
  assert.equal(status, stderr.length ? 1 : 0);
  return { problems: `${stderr}`, types };
}

test("a partial translation passes, and the types name each value", () => {
  const { problems, types } = check({ ja: { game: { wins: "", left_other: "残り{{count}}手" } } });
  assert.equal(problems, "");
  assert.match(types, /"game.wins": "name";\s+"game.left": "count";/);
});

test("a key that nothing uses fails", () => {
  assert.match(check({}, 't("game.wins")').problems, /game.left: nothing uses it/);
});

test("a translation fails for a wrong key, value or set of forms", () => {
  const russian = { left_few: "{{count}}", left_many: "{{count}}", left_other: "{{count}}" };
  for (const [language, game, problem] of [
    ["de", { loses: "verliert" }, /English has no such key/],
    ["de", { wins: "{{Name}} gewinnt" }, /has the values \[Name\], and needs \[name\]/],
    ["ru", russian, /needs the cardinal forms \[few, many, one, other\]/],
    ["ru", { ...russian, left_one: "Один ход" }, /has the values \[\], and needs \[count\]/],
  ]) {
    assert.match(check({ [language]: { game } }).problems, problem);
  }
});
