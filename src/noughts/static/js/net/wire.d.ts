// Generated from the server's schemas by make types. Do not edit.

export type Wire =
  | AwardMatch
  | Block
  | Blocks
  | BracketSlot
  | Challenge
  | ClientMessage
  | Clock
  | Clocks
  | Code
  | CreateEntrant
  | CreateTournament
  | CreatedEntrant
  | CreatedGame
  | CreatedTournament
  | Credentials
  | DailyPuzzle
  | DailyResult
  | DeclineChallenge
  | DeviceRound
  | EntrantOverview
  | ErrorBody
  | Evaluation
  | Export
  | ExportedProgress
  | ExportedSubscription
  | Extras
  | GameLinkRequest
  | HeldSeat
  | Identity
  | LanguageChoice
  | Leaderboard
  | LeaderboardRow
  | LevelProgress
  | Link
  | ListedGame
  | ListedPuzzle
  | LiveBoard
  | LiveGames
  | MatchState
  | Moderation
  | MyGame
  | NameChange
  | NamedEntrant
  | NewAccount
  | NewChallenge
  | NextOpponents
  | Ok
  | OpenedConnection
  | Overview
  | PassphraseEntry
  | PasswordChange
  | PasswordConfirmation
  | Player
  | PositionView
  | Profile
  | Progress
  | PushKey
  | PuzzleAttempt
  | PuzzleHint
  | PuzzleList
  | PuzzleVerdict
  | PuzzleView
  | RatingPoint
  | Receive
  | Received
  | RecentOpponent
  | RecentOpponents
  | Replay
  | Review
  | ReviewedMove
  | Round
  | RoundPage
  | RoundPlayer
  | Send
  | ServerInfo
  | ServerMessage
  | Settings
  | ShareLink
  | Snapshot
  | StandingRow
  | StartingPoint
  | StoredRound
  | Subscription
  | SubscriptionEndpoint
  | SubscriptionKeys
  | TournamentLinkRequest
  | TournamentMatch
  | TournamentOverview
  | UnfinishedGames
  | VariantRating
  | WatchableMatch;
export type ClientMessage =
  | {
      type: "host";
      gameId: string;
      bot?: boolean;
    }
  | {
      type: "join";
      token?: string | null;
      room?: string | null;
      key?: string | null;
      second?: boolean;
      settings?: Settings | null;
      bot?: boolean;
    }
  | {
      type: "resume";
      token?: string | null;
      room?: string | null;
    }
  | {
      type: "watch";
      token: string;
    }
  | {
      type: "seek";
      variant: "classic" | "custom" | "gomoku" | "misere" | "ultimate" | "vanishing";
      rows?: number | null;
      columns?: number | null;
      line?: number | null;
      bot?: boolean;
    }
  | {
      type: "cancel-seek";
    }
  | {
      type: "move";
      cell: number;
      revision?: number | null;
    }
  | {
      type: "new-round";
      offer?: boolean;
    }
  | {
      type: "hint";
    }
  | {
      type: "undo";
    }
  | {
      type: "resign";
    }
  | {
      type: "offer-draw";
    }
  | {
      type: "decline-draw";
    }
  | {
      type: "keep-waiting";
    }
  | {
      type: "visibility";
      hidden: boolean;
    }
  | {
      type: "react";
      emoji: "👍" | "👏" | "😂" | "😅" | "😮" | "🤔";
    }
  | {
      type: "leave";
    }
  | {
      type: "sync";
    }
  | {
      type: "ping";
    };
export type Code =
  | "bad-cell"
  | "bad-message"
  | "bad-method"
  | "bad-request"
  | "capacity"
  | "cpu-only"
  | "entries-closed"
  | "expired"
  | "foreign-origin"
  | "game-over"
  | "name-taken"
  | "no-spectators"
  | "not-allowed"
  | "not-found"
  | "not-seated"
  | "not-your-turn"
  | "nothing-to-undo"
  | "passphrase-required"
  | "rate-limited"
  | "room-full"
  | "sign-in-required"
  | "stale-revision"
  | "too-few-entrants"
  | "too-large"
  | "too-slow"
  | "tournament-full"
  | "unavailable"
  | "waiting-for-opponent"
  | "wrong-key"
  | "wrong-password"
  | "wrong-time";
export type ServerMessage =
  | {
      type: "joined";
      token: string;
      you: ("O" | "X") | null;
      board: (("O" | "X") | null)[];
      rows: number;
      columns: number;
      turn: "O" | "X";
      status: "ended" | "playing" | "waiting";
      round: number;
      revision: number;
      moveCount: number;
      lastMove: number | null;
      result: ("O" | "X" | "draw") | null;
      reason: ("agreed" | "full" | "left" | "limit" | "line" | "resigned" | "timeout") | null;
      line: number[] | null;
      legal: number[] | null;
      extras: Extras | null;
      players: {
        O: Player | null;
        X: Player | null;
      };
      score: {
        O: number;
        X: number;
        draw: number;
      };
      settings: Settings;
      room: string | null;
      quick: boolean;
      rated: boolean;
      match: MatchState | null;
      clock: Clocks | null;
      spectators: number;
      offer: ("O" | "X") | null;
      drawOffer: ("O" | "X") | null;
      mayOfferDraw: boolean;
      challenged: Identity | null;
      absentee: ("O" | "X") | null;
      roundId: string | null;
      key: string;
    }
  | {
      type: "start";
      token: string;
      you: ("O" | "X") | null;
      board: (("O" | "X") | null)[];
      rows: number;
      columns: number;
      turn: "O" | "X";
      status: "ended" | "playing" | "waiting";
      round: number;
      revision: number;
      moveCount: number;
      lastMove: number | null;
      result: ("O" | "X" | "draw") | null;
      reason: ("agreed" | "full" | "left" | "limit" | "line" | "resigned" | "timeout") | null;
      line: number[] | null;
      legal: number[] | null;
      extras: Extras | null;
      players: {
        O: Player | null;
        X: Player | null;
      };
      score: {
        O: number;
        X: number;
        draw: number;
      };
      settings: Settings;
      room: string | null;
      quick: boolean;
      rated: boolean;
      match: MatchState | null;
      clock: Clocks | null;
      spectators: number;
      offer: ("O" | "X") | null;
      drawOffer: ("O" | "X") | null;
      mayOfferDraw: boolean;
      challenged: Identity | null;
      absentee: ("O" | "X") | null;
      roundId: string | null;
    }
  | {
      type: "state";
      token: string;
      you: ("O" | "X") | null;
      board: (("O" | "X") | null)[];
      rows: number;
      columns: number;
      turn: "O" | "X";
      status: "ended" | "playing" | "waiting";
      round: number;
      revision: number;
      moveCount: number;
      lastMove: number | null;
      result: ("O" | "X" | "draw") | null;
      reason: ("agreed" | "full" | "left" | "limit" | "line" | "resigned" | "timeout") | null;
      line: number[] | null;
      legal: number[] | null;
      extras: Extras | null;
      players: {
        O: Player | null;
        X: Player | null;
      };
      score: {
        O: number;
        X: number;
        draw: number;
      };
      settings: Settings;
      room: string | null;
      quick: boolean;
      rated: boolean;
      match: MatchState | null;
      clock: Clocks | null;
      spectators: number;
      offer: ("O" | "X") | null;
      drawOffer: ("O" | "X") | null;
      mayOfferDraw: boolean;
      challenged: Identity | null;
      absentee: ("O" | "X") | null;
      roundId: string | null;
    }
  | {
      type: "new-round";
      token: string;
      you: ("O" | "X") | null;
      board: (("O" | "X") | null)[];
      rows: number;
      columns: number;
      turn: "O" | "X";
      status: "ended" | "playing" | "waiting";
      round: number;
      revision: number;
      moveCount: number;
      lastMove: number | null;
      result: ("O" | "X" | "draw") | null;
      reason: ("agreed" | "full" | "left" | "limit" | "line" | "resigned" | "timeout") | null;
      line: number[] | null;
      legal: number[] | null;
      extras: Extras | null;
      players: {
        O: Player | null;
        X: Player | null;
      };
      score: {
        O: number;
        X: number;
        draw: number;
      };
      settings: Settings;
      room: string | null;
      quick: boolean;
      rated: boolean;
      match: MatchState | null;
      clock: Clocks | null;
      spectators: number;
      offer: ("O" | "X") | null;
      drawOffer: ("O" | "X") | null;
      mayOfferDraw: boolean;
      challenged: Identity | null;
      absentee: ("O" | "X") | null;
      roundId: string | null;
    }
  | {
      type: "opponent-joined";
      you: "O" | "X";
    }
  | {
      type: "move";
      cell: number;
      mark: "O" | "X";
      turn: "O" | "X";
      revision: number;
      legal: number[] | null;
      extras?: Extras | null;
      clock?: Clocks | null;
      graces?: {
        O: number;
        X: number;
      } | null;
    }
  | {
      type: "end";
      winner: "O" | "X" | "draw";
      line: number[] | null;
      reason: "agreed" | "full" | "left" | "limit" | "line" | "resigned" | "timeout";
      score: {
        O: number;
        X: number;
        draw: number;
      };
      roundId: string | null;
      clock?: Clocks | null;
      absentee?: ("O" | "X") | null;
    }
  | {
      type: "match";
      tournament: string;
      bestOf: number;
      needsWinner: boolean;
      pace: {
        O: number | null;
        X: number | null;
      };
      nextRoundIn: number | null;
      over: boolean;
      winner: ("O" | "X") | null;
      reason: ("awarded" | "left" | "lot" | "no-show" | "no-shows" | "pace" | "removed" | "score" | "stopped") | null;
    }
  | {
      type: "hint";
      cell: number;
      revision: number;
    }
  | {
      type: "offer";
      mark: "O" | "X";
    }
  | {
      type: "draw-offer";
      mark: ("O" | "X") | null;
    }
  | {
      type: "spectators";
      count: number;
    }
  | {
      type: "reaction";
      mark: "O" | "X";
      emoji: string;
    }
  | {
      type: "seeking";
    }
  | {
      type: "seek-cancelled";
    }
  | {
      type: "matched";
      token: string;
      key: string;
    }
  | {
      type: "presence";
      mark: "O" | "X";
      online: boolean;
      grace: number | null;
      graces?: {
        O: number;
        X: number;
      } | null;
    }
  | {
      type: "opponent-left";
      absentee?: ("O" | "X") | null;
    }
  | {
      type: "error";
      code: Code;
      message: string;
      cause:
        | "not-seated"
        | "unseated"
        | "waiting-for-opponent"
        | "game-over"
        | "stale-revision"
        | "not-your-turn"
        | "bad-cell"
        | "cpu-only"
        | "nothing-to-undo"
        | "no-draw-offers"
        | "draw-offered-already"
        | "match-cannot-wait"
        | "no-such-game"
        | "key-signed-out"
        | "key-replaced"
        | "no-such-room"
        | "no-such-round"
        | "expired"
        | "player-deleted"
        | "room-full"
        | "no-spectators"
        | "room-needs-account"
        | "room-in-play"
        | "room-closed"
        | "illegal-move"
        | "round-not-over"
        | "no-device-cpu"
        | "not-cpu-move"
        | "start-on-other-board"
        | "start-after-end"
        | "no-such-puzzle"
        | "no-puzzle-move"
        | "puzzle-ended"
        | "not-today"
        | "not-daily-puzzle"
        | "no-such-opponent"
        | "no-such-challenge"
        | "challenge-declined"
        | "challenge-blocked"
        | "challenge-self"
        | "challenge-with-cpu"
        | "no-such-connection"
        | "message-out-of-order"
        | "message-too-large"
        | "received-too-many"
        | "push-off"
        | "push-service-not-allowed"
        | "bad-push-endpoint"
        | "bad-push-keys"
        | "sign-in-required"
        | "sign-in-ended"
        | "wrong-password"
        | "wrong-own-password"
        | "no-such-account"
        | "name-taken"
        | "name-is-fixed"
        | "name-empty"
        | "name-too-long"
        | "name-has-controls"
        | "room-name-empty"
        | "room-name-too-long"
        | "room-name-has-controls"
        | "not-a-bot-account"
        | "password-too-short"
        | "password-too-long"
        | "password-is-name"
        | "password-too-easy"
        | "passphrase-required"
        | "wrong-passphrase"
        | "sign-ups-closed"
        | "account-banned"
        | "name-blocked"
        | "room-name-blocked"
        | "no-such-tournament"
        | "no-such-entrant"
        | "no-such-match"
        | "wrong-organiser-key"
        | "wrong-entrant-key"
        | "entrant-key-replaced"
        | "entrant-removed"
        | "nickname-taken"
        | "entries-closed"
        | "entries-locked"
        | "entrant-blocked"
        | "no-rerolls"
        | "tournament-not-over"
        | "arena-over"
        | "tournament-full"
        | "too-few-entrants"
        | "tournament-not-started"
        | "tournament-over"
        | "match-not-current"
        | "entrant-not-in-match"
        | "entrant-required"
        | "match-archived"
        | "break-needs-arena"
        | "duration-required"
        | "duration-needs-arena"
        | "tournament-with-cpu"
        | "tournament-with-sides"
        | "tournament-by-correspondence"
        | "tournament-unwatched"
        | "server-game-limit"
        | "server-tournament-limit"
        | "server-connection-limit"
        | "server-socket-limit"
        | "address-game-limit"
        | "address-connection-limit"
        | "address-socket-limit"
        | "player-game-limit"
        | "player-cpu-game-limit"
        | "challenges-sent-limit"
        | "challenges-received-limit"
        | "seat-socket-limit"
        | "spectator-limit"
        | "queue-full"
        | "message-rate"
        | "game-rate"
        | "qr-code-rate"
        | "name-rate"
        | "subscription-rate"
        | "export-rate"
        | "reaction-rate"
        | "hint-rate"
        | "review-rate"
        | "device-round-rate"
        | "puzzle-rate"
        | "socket-rate"
        | "seek-rate"
        | "tournament-rate"
        | "entry-rate"
        | "wrong-code-rate"
        | "wrong-password-for-name-rate"
        | "wrong-password-rate"
        | "wrong-passphrase-rate"
        | "unavailable"
        | "shutting-down"
        | "cpu-busy"
        | "coach-busy"
        | "sign-in-busy"
        | "message-invalid"
        | "message-too-deep"
        | "message-binary"
        | "request-invalid"
        | "request-too-deep"
        | "request-not-utf8"
        | "request-cut-short"
        | "request-not-http"
        | "bad-header"
        | "bad-host"
        | "bad-round-cursor"
        | "websocket-required"
        | "bad-method"
        | "body-too-large"
        | "body-too-slow"
        | "headers-too-slow"
        | "no-such-route"
        | "no-such-file"
        | "foreign-origin";
      values: {
        [k: string]: string | number;
      };
      field?: string | null;
    }
  | {
      type: "pong";
    };

export interface AwardMatch {
  winner: number;
}
export interface Block {
  id: string;
  player: Identity;
  blockedAt: number;
}
export interface Identity {
  name: string | null;
  account: boolean;
  takenName?: string | null;
  bot?: boolean;
}
export interface Blocks {
  blocks: Block[];
}
export interface BracketSlot {
  players: (string | null)[];
  winner: number | null;
  bye: boolean;
  match: number | null;
  gone: boolean[];
}
export interface Challenge {
  token: string;
  sender: Identity;
  settings: Settings;
  you: ("O" | "X") | null;
  sentAt: number;
}
export interface Settings {
  variant: "classic" | "custom" | "gomoku" | "misere" | "ultimate" | "vanishing";
  rows?: number | null;
  columns?: number | null;
  line?: number | null;
  sides?: "alternate" | "guest" | "host" | "random";
  clock?: Clock | null;
  spectators?: boolean | null;
  cpu?: ("easy" | "hard" | "master" | "medium") | null;
  correspondence?: boolean;
  start?: StartingPoint;
}
export interface Clock {
  turn?: number | null;
  total?: number | null;
  increment?: number | null;
}
export interface StartingPoint {
  round: string;
  moves: number;
}
export interface Clocks {
  X: number;
  O: number;
  running: ("O" | "X") | null;
}
export interface CreateEntrant {
  name?: string;
  nonce?: string | null;
  bot?: boolean;
}
export interface CreateTournament {
  name: string;
  format: "arena" | "knockout" | "round-robin";
  bestOf?: number | null;
  settings?: Settings | null;
  duration?: number | null;
  pause?: number | null;
  nicknames?: "approved" | "dealt" | "typed";
}
export interface CreatedEntrant {
  key: string;
  name: string;
}
export interface CreatedGame {
  id: string;
  token: string;
  link: string;
}
export interface CreatedTournament {
  code: string;
  key: string;
  link: string;
}
export interface Credentials {
  name: string;
  password: string;
}
export interface DailyPuzzle {
  date: string;
  solved: boolean;
  mistakes: number;
  hints: number;
  puzzle: PuzzleView;
  streak: number;
  link: string;
}
export interface PuzzleView {
  id: string;
  variant: "classic" | "custom" | "gomoku" | "misere" | "ultimate" | "vanishing";
  grade: "easy" | "hard" | "medium";
  winIn: number;
  solved: boolean;
  position: PositionView;
  next: string | null;
}
export interface PositionView {
  rows: number;
  columns: number;
  board: (("O" | "X") | null)[];
  turn: "O" | "X";
  lastMove: number | null;
  legal: number[];
  extras: Extras | null;
  result: ("O" | "X" | "draw") | null;
  reason: ("agreed" | "full" | "left" | "limit" | "line" | "resigned" | "timeout") | null;
  line: number[] | null;
}
export interface Extras {
  fading?: number[];
  vanished?: number | null;
  regions?: (("O" | "X" | "draw") | null)[];
}
export interface DailyResult {
  date: string;
  solved: boolean;
  mistakes: number;
  hints: number;
}
export interface DeclineChallenge {
  block?: boolean;
}
export interface DeviceRound {
  variant: "classic" | "custom" | "gomoku" | "misere" | "ultimate" | "vanishing";
  rows?: number | null;
  columns?: number | null;
  line?: number | null;
  moves: number[];
  nonce: string;
  cpu?: ("easy" | "hard" | "master" | "medium") | null;
  you?: ("O" | "X") | null;
  age?: number;
}
export interface EntrantOverview {
  code: string;
  name: string;
  format: "arena" | "knockout" | "round-robin";
  bestOf: number;
  settings: Settings;
  status: "ended" | "playing" | "waiting";
  entrants: number;
  capacity: number;
  stage: number;
  stages: number;
  paused: boolean;
  stopped: boolean;
  nextStageIn: number | null;
  duration: number | null;
  timeLeft: number | null;
  entriesOpen: boolean;
  locked: boolean;
  nicknames: "approved" | "dealt" | "typed";
  successor: string | null;
  countdown: number;
  podium: StandingRow[];
  podiumLeftOff: number;
  bots: string[];
  you: StandingRow;
  state: "between" | "bye" | "finished" | "match" | "out" | "removed" | "waiting";
  match: TournamentMatch | null;
  next: NextOpponents | null;
  inPlay: number;
  watch: WatchableMatch[];
  requestedName: string | null;
  rerolls: number;
}
export interface StandingRow {
  id: number;
  name: string;
  rank: number;
  points: number;
  won: number;
  drawn: number;
  lost: number;
  out: boolean;
  removed: boolean;
  departure: ("removed" | "withdrew") | null;
  unplaced: ("left-early" | "never-came" | "removed") | null;
  tieBreak: ("forfeits" | "has-won" | "head-to-head" | "opponents" | "pace" | "rounds" | "still-in" | "wins") | null;
  present: boolean;
  onBreak: boolean;
}
export interface TournamentMatch {
  id: number;
  stage: number;
  players: string[];
  entrants: number[];
  token: string | null;
  status: "ended" | "playing" | "waiting";
  /**
   * @minItems 2
   */
  score: [number, number];
  winner: number | null;
  reason: ("awarded" | "left" | "lot" | "no-show" | "no-shows" | "pace" | "removed" | "score" | "stopped") | null;
  live: LiveBoard | null;
  gone: boolean[];
  annulled: boolean;
  awardable: boolean;
}
export interface LiveBoard {
  board: (("O" | "X") | null)[];
  rows: number;
  columns: number;
  lastMove: number | null;
  line: number[] | null;
  extras: Extras | null;
  x: number;
  online: boolean[];
  countdown: number | null;
}
export interface NextOpponents {
  opponents: string[];
  walkover: boolean;
}
export interface WatchableMatch {
  token: string;
  players: string[];
}
export interface ErrorBody {
  code: Code;
  message: string;
  cause:
    | "not-seated"
    | "unseated"
    | "waiting-for-opponent"
    | "game-over"
    | "stale-revision"
    | "not-your-turn"
    | "bad-cell"
    | "cpu-only"
    | "nothing-to-undo"
    | "no-draw-offers"
    | "draw-offered-already"
    | "match-cannot-wait"
    | "no-such-game"
    | "key-signed-out"
    | "key-replaced"
    | "no-such-room"
    | "no-such-round"
    | "expired"
    | "player-deleted"
    | "room-full"
    | "no-spectators"
    | "room-needs-account"
    | "room-in-play"
    | "room-closed"
    | "illegal-move"
    | "round-not-over"
    | "no-device-cpu"
    | "not-cpu-move"
    | "start-on-other-board"
    | "start-after-end"
    | "no-such-puzzle"
    | "no-puzzle-move"
    | "puzzle-ended"
    | "not-today"
    | "not-daily-puzzle"
    | "no-such-opponent"
    | "no-such-challenge"
    | "challenge-declined"
    | "challenge-blocked"
    | "challenge-self"
    | "challenge-with-cpu"
    | "no-such-connection"
    | "message-out-of-order"
    | "message-too-large"
    | "received-too-many"
    | "push-off"
    | "push-service-not-allowed"
    | "bad-push-endpoint"
    | "bad-push-keys"
    | "sign-in-required"
    | "sign-in-ended"
    | "wrong-password"
    | "wrong-own-password"
    | "no-such-account"
    | "name-taken"
    | "name-is-fixed"
    | "name-empty"
    | "name-too-long"
    | "name-has-controls"
    | "room-name-empty"
    | "room-name-too-long"
    | "room-name-has-controls"
    | "not-a-bot-account"
    | "password-too-short"
    | "password-too-long"
    | "password-is-name"
    | "password-too-easy"
    | "passphrase-required"
    | "wrong-passphrase"
    | "sign-ups-closed"
    | "account-banned"
    | "name-blocked"
    | "room-name-blocked"
    | "no-such-tournament"
    | "no-such-entrant"
    | "no-such-match"
    | "wrong-organiser-key"
    | "wrong-entrant-key"
    | "entrant-key-replaced"
    | "entrant-removed"
    | "nickname-taken"
    | "entries-closed"
    | "entries-locked"
    | "entrant-blocked"
    | "no-rerolls"
    | "tournament-not-over"
    | "arena-over"
    | "tournament-full"
    | "too-few-entrants"
    | "tournament-not-started"
    | "tournament-over"
    | "match-not-current"
    | "entrant-not-in-match"
    | "entrant-required"
    | "match-archived"
    | "break-needs-arena"
    | "duration-required"
    | "duration-needs-arena"
    | "tournament-with-cpu"
    | "tournament-with-sides"
    | "tournament-by-correspondence"
    | "tournament-unwatched"
    | "server-game-limit"
    | "server-tournament-limit"
    | "server-connection-limit"
    | "server-socket-limit"
    | "address-game-limit"
    | "address-connection-limit"
    | "address-socket-limit"
    | "player-game-limit"
    | "player-cpu-game-limit"
    | "challenges-sent-limit"
    | "challenges-received-limit"
    | "seat-socket-limit"
    | "spectator-limit"
    | "queue-full"
    | "message-rate"
    | "game-rate"
    | "qr-code-rate"
    | "name-rate"
    | "subscription-rate"
    | "export-rate"
    | "reaction-rate"
    | "hint-rate"
    | "review-rate"
    | "device-round-rate"
    | "puzzle-rate"
    | "socket-rate"
    | "seek-rate"
    | "tournament-rate"
    | "entry-rate"
    | "wrong-code-rate"
    | "wrong-password-for-name-rate"
    | "wrong-password-rate"
    | "wrong-passphrase-rate"
    | "unavailable"
    | "shutting-down"
    | "cpu-busy"
    | "coach-busy"
    | "sign-in-busy"
    | "message-invalid"
    | "message-too-deep"
    | "message-binary"
    | "request-invalid"
    | "request-too-deep"
    | "request-not-utf8"
    | "request-cut-short"
    | "request-not-http"
    | "bad-header"
    | "bad-host"
    | "bad-round-cursor"
    | "websocket-required"
    | "bad-method"
    | "body-too-large"
    | "body-too-slow"
    | "headers-too-slow"
    | "no-such-route"
    | "no-such-file"
    | "foreign-origin";
  values: {
    [k: string]: string | number;
  };
  field?: string | null;
}
export interface Evaluation {
  winner: ("O" | "X" | "draw") | null;
  plies: number | null;
  edge: number;
}
export interface Export {
  name: string | null;
  account: boolean;
  profile: Profile | null;
  games: HeldSeat[];
  blocks: Block[];
  subscriptions: ExportedSubscription[];
  progress: ExportedProgress;
  rounds: Round[];
}
export interface Profile {
  name: string;
  createdAt: number;
  wins: number;
  draws: number;
  losses: number;
  ratings: VariantRating[];
  bot?: boolean;
}
export interface VariantRating {
  variant: "classic" | "custom" | "gomoku" | "misere" | "ultimate" | "vanishing";
  rating: number;
  deviation: number;
  provisional: boolean;
  rounds: number;
  history: RatingPoint[];
}
export interface RatingPoint {
  at: number;
  rating: number;
}
export interface HeldSeat {
  token: string;
  key: string;
  you: "O" | "X";
  opponent: Identity | null;
  status: "ended" | "playing" | "waiting";
  turn: "O" | "X";
  accepted: boolean;
  score: {
    O: number;
    X: number;
    draw: number;
  };
  settings: Settings;
  room: string | null;
  touchedAt: number;
}
export interface ExportedSubscription {
  service: string;
  savedAt: number;
}
export interface ExportedProgress {
  levels: LevelProgress[];
  puzzles: string[];
  days: DailyResult[];
}
export interface LevelProgress {
  variant: "classic" | "custom" | "gomoku" | "misere" | "ultimate" | "vanishing";
  level: "easy" | "hard" | "master" | "medium";
  goal: "draw" | "win";
  reached: boolean;
}
export interface Round {
  id: string;
  endedAt: number;
  settings: Settings;
  device: boolean;
  you: ("O" | "X") | null;
  players: {
    O: RoundPlayer;
    X: RoundPlayer;
  };
  winner: "O" | "X" | "draw";
  reason: "agreed" | "full" | "left" | "limit" | "line" | "resigned" | "timeout";
  line: number[] | null;
  rows: number;
  columns: number;
  moves: number[];
  board: (("O" | "X") | null)[];
}
export interface RoundPlayer {
  name: string | null;
  account: boolean;
  cpu: ("easy" | "hard" | "master" | "medium") | null;
  rating: number | null;
  change: number | null;
  bot?: boolean;
}
export interface GameLinkRequest {
  key?: string | null;
}
export interface LanguageChoice {
  language: string;
}
export interface Leaderboard {
  variant: "classic" | "custom" | "gomoku" | "misere" | "ultimate" | "vanishing";
  players: LeaderboardRow[];
}
export interface LeaderboardRow {
  name: string;
  rating: number;
  provisional: boolean;
  rounds: number;
}
export interface Link {
  link: string;
}
export interface ListedGame {
  token: string;
  players: {
    O: Identity;
    X: Identity;
  };
  board: (("O" | "X") | null)[];
  rows: number;
  columns: number;
  rated: boolean;
  spectators: number;
  settings: Settings;
}
export interface ListedPuzzle {
  id: string;
  variant: "classic" | "custom" | "gomoku" | "misere" | "ultimate" | "vanishing";
  grade: "easy" | "hard" | "medium";
  winIn: number;
  solved: boolean;
}
export interface LiveGames {
  games: ListedGame[];
}
export interface MatchState {
  tournament: string;
  bestOf: number;
  needsWinner: boolean;
  pace: {
    O: number | null;
    X: number | null;
  };
  nextRoundIn: number | null;
  over: boolean;
  winner: ("O" | "X") | null;
  reason: ("awarded" | "left" | "lot" | "no-show" | "no-shows" | "pace" | "removed" | "score" | "stopped") | null;
}
export interface Moderation {
  requests: NamedEntrant[];
  blocks: NamedEntrant[];
}
export interface NamedEntrant {
  id: number;
  name: string;
}
export interface MyGame {
  token: string;
  key: string;
  you: "O" | "X";
  opponent: Identity | null;
  status: "ended" | "playing" | "waiting";
  turn: "O" | "X";
  accepted: boolean;
  score: {
    O: number;
    X: number;
    draw: number;
  };
  settings: Settings;
  room: string | null;
  touchedAt: number;
  needsYou: boolean;
  timeLeft: number | null;
  offer: ("O" | "X") | null;
  drawOffer: ("O" | "X") | null;
  result: ("O" | "X" | "draw") | null;
  absentee: ("O" | "X") | null;
  opponentOnline: boolean;
  challenged: Identity | null;
  declined: boolean;
}
export interface NameChange {
  name: string;
}
export interface NewAccount {
  name: string;
  password: string;
  bot?: boolean;
}
export interface NewChallenge {
  round?: string | null;
  name?: string | null;
  settings?: Settings;
}
export interface Ok {
  ok: boolean;
}
export interface OpenedConnection {
  key: string;
}
export interface Overview {
  games: MyGame[];
  rooms: MyGame[];
  finished: MyGame[];
  challenges: Challenge[];
}
export interface PassphraseEntry {
  passphrase: string;
}
export interface PasswordChange {
  current: string;
  password: string;
}
export interface PasswordConfirmation {
  password?: string;
}
export interface Player {
  name: string | null;
  account: boolean;
  cpu: ("easy" | "hard" | "master" | "medium") | null;
  online: boolean;
  left: boolean;
  grace: number | null;
  bot?: boolean;
}
export interface Progress {
  levels: LevelProgress[];
  next: LevelProgress | null;
}
export interface PushKey {
  key: string;
}
export interface PuzzleAttempt {
  moves: number[];
  date?: string | null;
}
export interface PuzzleHint {
  cell: number;
}
export interface PuzzleList {
  puzzles: ListedPuzzle[];
}
export interface PuzzleVerdict {
  verdict: "correct" | "solved" | "wrong";
  positions: PositionView[];
}
export interface Receive {
  received?: number;
}
export interface Received {
  messages: unknown[];
  received: number;
  closeCode: number | null;
}
export interface RecentOpponent {
  player: Identity;
  round: string;
  settings: Settings;
  playedAt: number;
  wins: number;
  draws: number;
  losses: number;
}
export interface RecentOpponents {
  opponents: RecentOpponent[];
}
export interface Replay {
  id: string;
  endedAt: number;
  settings: Settings;
  device: boolean;
  you: ("O" | "X") | null;
  players: {
    O: RoundPlayer;
    X: RoundPlayer;
  };
  winner: "O" | "X" | "draw";
  reason: "agreed" | "full" | "left" | "limit" | "line" | "resigned" | "timeout";
  line: number[] | null;
  rows: number;
  columns: number;
  moves: number[];
  board: (("O" | "X") | null)[];
  boards: string[];
  extras: (Extras | null)[];
  legal: (number[] | null)[];
}
export interface Review {
  exact: boolean;
  start: Evaluation;
  moves: ReviewedMove[];
  losingMove: number | null;
  costliest: number[];
}
export interface ReviewedMove {
  cell: number;
  mark: "O" | "X";
  value: Evaluation;
  better: number | null;
  why:
    | (
        | "allowed-fork"
        | "allowed-win"
        | "gave-board"
        | "gave-game"
        | "missed-block"
        | "missed-board"
        | "missed-forced-win"
        | "missed-fork"
        | "missed-win"
        | "no-safe-cell"
        | "open-three"
        | "own-line"
      )
    | null;
  alternatives?: number[];
}
export interface RoundPage {
  rounds: Round[];
  next: string | null;
}
export interface Send {
  number: number;
  message: unknown;
}
export interface ServerInfo {
  private: boolean;
  admitted: boolean;
  signUps: boolean;
  about: string | null;
  push: boolean;
  inviteTtl: number;
  idleTtl: number;
}
export interface ShareLink {
  link: string;
  lanLink: string | null;
  qr: string[];
}
export interface Snapshot {
  token: string;
  you: ("O" | "X") | null;
  board: (("O" | "X") | null)[];
  rows: number;
  columns: number;
  turn: "O" | "X";
  status: "ended" | "playing" | "waiting";
  round: number;
  revision: number;
  moveCount: number;
  lastMove: number | null;
  result: ("O" | "X" | "draw") | null;
  reason: ("agreed" | "full" | "left" | "limit" | "line" | "resigned" | "timeout") | null;
  line: number[] | null;
  legal: number[] | null;
  extras: Extras | null;
  players: {
    O: Player | null;
    X: Player | null;
  };
  score: {
    O: number;
    X: number;
    draw: number;
  };
  settings: Settings;
  room: string | null;
  quick: boolean;
  rated: boolean;
  match: MatchState | null;
  clock: Clocks | null;
  spectators: number;
  offer: ("O" | "X") | null;
  drawOffer: ("O" | "X") | null;
  mayOfferDraw: boolean;
  challenged: Identity | null;
  absentee: ("O" | "X") | null;
  roundId: string | null;
}
export interface StoredRound {
  id: string;
}
export interface Subscription {
  endpoint: string;
  keys: SubscriptionKeys;
}
export interface SubscriptionKeys {
  p256dh: string;
  auth: string;
}
export interface SubscriptionEndpoint {
  endpoint: string;
}
export interface TournamentLinkRequest {
  to?: "entrant" | "join" | "organiser";
  entrant?: number | null;
}
export interface TournamentOverview {
  code: string;
  name: string;
  format: "arena" | "knockout" | "round-robin";
  bestOf: number;
  settings: Settings;
  status: "ended" | "playing" | "waiting";
  entrants: number;
  capacity: number;
  stage: number;
  stages: number;
  paused: boolean;
  stopped: boolean;
  nextStageIn: number | null;
  duration: number | null;
  timeLeft: number | null;
  entriesOpen: boolean;
  locked: boolean;
  nicknames: "approved" | "dealt" | "typed";
  successor: string | null;
  countdown: number;
  podium: StandingRow[];
  podiumLeftOff: number;
  bots: string[];
  standings: StandingRow[];
  matches: TournamentMatch[];
  bracket: BracketSlot[][] | null;
}
export interface UnfinishedGames {
  games: HeldSeat[];
}
