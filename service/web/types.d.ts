// The shapes that kit.js takes and gives, and that a game's page module is given. Only editors and
// `make lint` read this file. The API's own shapes are described in full at /docs.

/** JSON whose shape belongs to one game, such as its options, its state or a move's result. */
export type GameData = any;
export type Outcome = "win" | "lose" | "push";

/** What may go inside an element. Lists are flattened, and `false` and `null` are left out. */
export type Child = Node | string | number | false | null | undefined | readonly Child[];
export type Vars = Record<string, string | number>;
/** A name such as `onclick` takes a listener, and `vars` takes CSS custom properties. */
export type Attributes = Record<
  string,
  string | number | boolean | null | undefined | Vars | ((event: any) => unknown)
>;
export type OnPress = (event: MouseEvent) => unknown;

export interface ApiRequest {
  /** Relative, such as "v1/games", so that the page works behind a prefix. */
  path: string;
  method?: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  json?: object;
  file?: File;
  /** An idempotency key. With one, a request is sent again until it is answered. */
  key?: string;
  token?: string;
  /** Whether an earlier visit may have sent it already. */
  isRepeat?: boolean;
  /** Whether the server is expected to take its time. */
  isSlow?: boolean;
}

/** What this browser remembers under one name. */
export interface Kept<Value = any> {
  /** Newest first. */
  all(): Value[];
  get(id: string): Value | undefined;
  set(id: string, value: Value): void;
  delete(id: string): void;
  /** Calls back when another tab has written to it. */
  onChange(signal: AbortSignal, callback: () => void): void;
}

export type Pocket = number | "00";

/** A place to bet on. */
export interface Spot {
  type: string;
  number?: Pocket | null;
  numbers?: Pocket[] | null;
  dice?: number[] | null;
  note?: string | null;
}

export interface Bet extends Spot {
  amount: number;
}

export interface Settlement extends Bet {
  outcome: Outcome;
  net: number;
}

/** The amounts that a bet takes: multiples of `unit`, from `min` to `max`. */
export interface Limits {
  min: number;
  max: number;
  unit: number;
}

export interface PaytableRow extends Spot {
  pays: string;
  unit: number;
  /** An exact fraction, such as "1/37". */
  probability: string;
  house_edge: string;
}

export interface Prize {
  type: string;
  pays: string;
  probability: string;
  example: GameData;
}

export interface Session {
  id: string;
  game: string;
  status: "active" | "ended";
  version: number;
  /** Null in a game without chips. */
  balance: number | null;
  wins: number;
  losses: number;
  pushes: number;
  message: string;
  options: GameData;
  state: GameData;
  /** The moves that can be played now. */
  actions: string[];
  /** Each move with its body, in a game that lists them. */
  choices?: { action: string; body: GameData }[];
}

/** What a match's table is shown in place of a session. */
export interface MatchView extends Pick<Session, "state" | "actions" | "choices"> {
  /** Null for a watcher. */
  side: number | null;
  /** The name of each side. */
  names: string[];
  /** The sides that may move now. There are none once the match has ended. */
  to_move: number[];
}

export interface Move {
  number: number;
  action: string;
  request: GameData;
  result: GameData | null;
  outcome: Outcome | null;
  stake: number;
  payout: number;
  net: number;
  balance: number | null;
  message: string;
}

export interface SharedTable {
  id: string;
  game: string;
  name: string | null;
  options: GameData;
  created_at: string;
  url: string | null;
  status: "open" | "closed";
}

/** What `GET /v1/games/<id>` answers. */
export interface GameInfo {
  /** A game may add fields of its own, such as the `layout` of its bets. */
  [own: string]: GameData;
  id: string;
  name: string;
  instructions: string;
  has_chips: boolean;
  /** In a match, the fewest sides and the most. */
  sides?: [number, number] | null;
  options: GameData;
  paytable: PaytableRow[];
  moves: { action: string; summary: string; body: GameData }[];
  /** In a betting game, the move that draws. */
  action?: string;
  prizes?: Prize[];
}

/** What a module's `table` is given. */
export interface Seat extends GameInfo {
  /** The session's first state. */
  state: GameData;
  /** True at a table that is played together. */
  isShared: boolean;
  /** At a shared table whose game has an end, how many rounds or words it has. */
  length: number | null;
  /** Aborts when the player leaves the game. */
  signal: AbortSignal;
  betName(spot: Spot): string;
  /** Sends a move exactly once. A function is called in its turn, and may give nothing to play. */
  play(action: string, body?: object | (() => object | false)): Promise<void>;
  /** Runs `task` once the presses before it have been dealt with. */
  press(task: () => unknown): Promise<unknown>;
  /** Opens another session like this one. A seat at a shared table has none. */
  playAgain?(): Promise<void>;
}

/** What a module's `table` returns. */
export interface Table<Shown = Session> {
  element: Element;
  show(session: Shown, moves: Move[]): void;
  aside?: Element | null;
  reveal?(move: Move): unknown;
  showOthers?(bets: (Bet & { name: string })[]): void;
}

/**
 * Is called with each move in turn, and says by how much that move should change the balance. If
 * the move breaks the rules in some other way, it says how.
 */
export type Referee = (move: Move) => number | string | Promise<number | string>;

export interface RefereeSeat extends GameInfo {
  isShared: boolean;
}
