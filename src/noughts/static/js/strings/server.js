/** The wording of a private server, a frame with no cookies, and the About page. */

export const passphraseWords = {
  title: "This server is private",
  lead: "Enter the passphrase from its host. This browser will remember it.",
  label: "Passphrase",
  hint: "Capitals and spaces don’t matter.",
  submit: "Continue",
  empty: "Enter the passphrase.",
  wrong: "That isn’t the passphrase. Check it with this server’s host.",
  throttled: "There have been too many tries. Wait a while, then try again.",
  accepted: "Passphrase accepted. Try that again.",
  without: "An invite link or a tournament’s code needs no passphrase.",
  enterCode: "Tournament Code",
};

export const ownTab = {
  page: {
    title: "This needs its own tab",
    lead: "Inside another site’s page, Noughts gets no cookies, so it can’t know who you are.",
  },
  passphrase: {
    title: passphraseWords.title,
    lead: "Inside another site’s page, Noughts gets no cookies, so it can’t remember a passphrase.",
  },
};

export const myDataWords = {
  title: "Your data",
  link: "My Data",
  lead: "You need no passphrase to export or delete what this server has about you.",
};

/** @type {[string, number][]} */
const UNITS = [
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
];

/**
 * A length of time, in the largest unit that gives it exactly.
 * @param {number} seconds
 */
function period(seconds) {
  const [unit, size] = UNITS.find(([, size]) => seconds % size === 0) ?? ["second", 1];
  return new Intl.NumberFormat("en", { style: "unit", unit, unitDisplay: "long" }).format(
    seconds / size,
  );
}

export const aboutWords = {
  title: "About",
  signUpLink: "What this server stores",
  host: "From this server’s host",
  stored: "What is stored, and for how long",
  /**
   * Each kind of data, and what is true of it on this server.
   * @param {import("../net/wire.d.ts").ServerInfo} server
   * @returns {string[][]}
   */
  facts: ({ inviteTtl, idleTtl, push, private: isPrivate }) => [
    [
      "Cookies",
      "A cookie with a random number tells the server which games are yours. Signing in adds another, for a year at most.",
      ...(isPrivate ? ["One more shows that this browser has given the passphrase."] : []),
    ],
    [
      "A guest’s name",
      "If you choose one, it is forgotten after 30 days, unless you have a game, a round or a solved puzzle. Then it stays until you delete your data.",
    ],
    [
      "An account",
      "Its name, a hash of its password, its results and its ratings stay until it is deleted. Others can see the name, results and ratings. There is no e-mail address.",
    ],
    [
      "Games and rooms",
      `An invite to a live game closes after ${period(inviteTtl)} if nobody accepts it. Any other game or room closes after ${period(idleTtl)} untouched, unless its clock is running. A closed game is remembered for 30 days more.`,
    ],
    [
      "Finished rounds",
      "Their players, moves, result and date are kept with no time limit. So are those of rounds against the CPU. Anybody with a replay’s link can watch it.",
    ],
    [
      "Practice and blocks",
      "Your puzzles, your progress against the CPU and the players you have blocked stay until you delete your data.",
    ],
    [
      "Tournaments",
      `Anybody with the code can see the nicknames and results. They are deleted once the tournament and its games have gone untouched for ${period(idleTtl)}.`,
    ],
    ...(push
      ? [
          [
            "Notifications",
            "If you turn them on, the server keeps an address at your browser’s push service, and sends them through it. That goes when you turn them off, or 400 days after your last visit.",
          ],
        ]
      : []),
    [
      "Your network address",
      "It is held in memory, to limit abuse, and is not stored. A game or tournament keeps a short hash of its maker’s address, which thousands of addresses share.",
    ],
    [
      "The log",
      "It names new accounts and tournaments, and notes what the host does. It holds no visitor’s address. The host decides how long the log and any backups are kept, and whether a proxy keeps a log of its own.",
    ],
    [
      "In this browser",
      "Your settings, your scores on this device and the keys to your seats stay until you clear this site’s data.",
    ],
  ],
  yours: "Export or delete your data",
  howTo: [
    "Export My Data saves your games, rounds and progress as a file.",
    "Delete My Data erases your name, history and progress for good. Opponents keep their rounds, without your name. A nickname stays with its tournament, whose organiser can change it.",
  ],
  toMyData: "Go to My Data",
  missing: { title: "Page not found", lead: "This server has no About page." },
};
