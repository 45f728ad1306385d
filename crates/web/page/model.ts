// The shapes of the JSON that the state crate sends. `crates/ui` says what each field means.

export type Action = string | Record<string, unknown>;
export type Spot = [row: number, column: number];
export type Tone = "Neutral" | "Good" | "Warning" | "Bad";
export type Message = { tone: Tone; text: string };
export type Paragraph = { text: string; spot: Spot | null }[];
export type Square = { spot: Spot; name: string; selected: boolean };

export type Button = {
  label: string;
  icon: string | null;
  badge: string | null;
  key: string | null;
  action: Action;
  enabled: boolean;
  pressed: boolean | null;
  primary: boolean;
  spot: Spot | null;
};

export type Group = {
  title: string | null;
  buttons: Button[];
  keys: [string, string][];
  marks: { text: string }[];
};
export type Menu = { label: string; icon: string | null; groups: Group[] };
export type Control = { Button: Button } | { Menu: Menu };
export type Sheet = { title: string; groups: Group[]; close: Button };

export type Notice = { id: number; message: Message; offer: Button | null; dismiss: Button };

export type Card = {
  id: number;
  tone: Tone;
  title: string;
  caption: string | null;
  body: Paragraph[];
  pager: { back: Button[]; text: string; on: Button[] } | null;
  links: { number: number; text: Paragraph; current: boolean }[];
  legend: Button | null;
  repairs: Button[];
  buttons: Button[];
};

export type List = {
  title: string;
  caption: string;
  button: Button | null;
  len: number;
  current: number | null;
  start: number;
  rows: { number: string; text: string; detail: string; tone: Tone; action: Action }[];
};

export type View = {
  files: Control[];
  modes: Button[];
  extras: Control[];
  compact: Control[];
  cells: Square[];
  zoom: Spot | null;
  enlarge: Button;
  verdict: Message;
  timer: string | null;
  is_timing: boolean;
  is_reading: boolean;
  main: Button[];
  pad: Button[];
  tools: Button[];
  busy: { text: string; fraction: number | null; cancel: Button } | null;
  notice: Notice | null;
  card: Card;
  steps: List | null;
  puzzles: List | null;
  sheet: Sheet | null;
};

export type Screen = { view: View; is_dark: boolean; svg: string; inset: number[]; marks: string[][] };
export type Job = { id: number };

export type Command =
  | "Save"
  | "Paste"
  | "Open"
  | { Start: Job }
  | { Stop: number }
  | { Copy: string }
  | { Write: { name: string; text: string } }
  | { Print: unknown };
