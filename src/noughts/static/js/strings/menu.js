/** The wording of the menu. */

const PLURALS = new Intl.PluralRules("en");

export const menu = {
  tagline: "Tic-tac-toe with anyone. Just send a link.",
  alerts: "Alerts",
  withFriend: "Play a friend",
  rightNow: "Or play right now",
  playCpu: "Play vs CPU",
  quick: "Quick Match",
  twoPlayers: "Two Players",
  room: "Named Room",
  practice: "Practice",
  practiceLead: "Daily puzzle and lessons",
  learn: "Learn",
  learnVariant: (/** @type {string} */ name) => `Learn ${name}`,
  live: "Watch Live",
  tournament: "Tournament",
  about: "About",
  tournaments: "Your tournaments",
  roles: { organiser: "You organise it", entrant: "You’re an entrant" },
  games: "Your games",
  noGames: "Unfinished games will wait for you here.",
  framed: "Inside another site’s page, Noughts can’t list your games or sign you in.",
  offline: "You’re offline.",
  offlineButPlayable: "You’re offline. You can still play on this device.",
  gamesFailed: "Couldn’t load your games.",
  gamesStale: "Couldn’t load your games. These may be out of date.",
  offlineAndStale: "You’re offline. These games may be out of date.",
  gamesWaiting: (/** @type {number} */ count) =>
    PLURALS.select(count) === "one"
      ? `${count} game is waiting for you`
      : `${count} games are waiting for you`,
  challengesWaiting: (/** @type {number} */ count) =>
    PLURALS.select(count) === "one"
      ? `${count} challenge is waiting for you`
      : `${count} challenges are waiting for you`,
};

export const options = {
  title: "Game options",
  sides: {
    label: "Sides",
    choices: new Map([
      ["host", "I always play X"],
      ["guest", "I always play O"],
      ["alternate", "Swap each round"],
      ["random", "Random sides"],
    ]),
  },
  spectators: {
    label: "Spectators",
    choices: new Map([
      ["links", "Except in rooms"],
      ["yes", "Open to watch"],
      ["no", "No spectators"],
    ]),
  },
};

export const pacePicker = {
  label: "Pace",
  kinds: { live: "Live", timed: "With a clock", slow: "Take your time" },
  live: "You both play now, with no clock.",
  time: "Time limit",
  clock: "Clock",
};
