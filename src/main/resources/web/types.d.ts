// What a page holds, as the records of cachescope.export.web write it.

type Point = [x: number, y: number];
type Area = [x: number, y: number, width: number, height: number];
type Pen = { ink: string; width: number; dashed: boolean };

type Box = { kind: "box"; area: Area; radius: number; fill: string; outline?: Pen };
type Line = { kind: "line"; points: Point[]; pen: Pen; arrow: boolean };
type Label = {
  kind: "label";
  area: Area;
  text: string;
  style: { face: "sans" | "bold" | "mono"; size: number };
  ink: string;
  whole: string;
};
type Shape = Box | Line | Label;

type Mark = { id: number; shape: Shape; late: boolean; entrance: Point };
type Pose = { id: number; shape: Shape; opacity: number };
type Frame = { marks: number[]; bottom: number; captions: { text: string; fill: string }[] };
type Drawings = {
  width: number;
  height: number;
  shapes: Shape[];
  marks: [id: number, shape: number, late: number, dx: number, dy: number][];
  frames: Frame[];
};

type Choice = { command: string; scenes: number[] };
type Turn = {
  goal: string;
  status: "open" | "missed" | "met";
  sentence: string;
  choices: Choice[];
  check?: Choice;
};
type Row = { label: string; verdict: "good" | "bad" | "unknown"; choice: Choice };
type Check = { summary: string; bounds: string; rows: Row[] };
type Scene = {
  frame: number;
  step: number;
  spots: { area: Area; command: string; digit?: number }[];
  turn?: Turn;
  check?: number;
};

type Question = {
  key: string;
  prompt: string;
  options: { value: string; label: string; reasons: string }[];
  answer: string;
  because: string;
  evidence: string;
  asked: number;
  revealed: number;
};
type Try = { title: string; questions: Question[]; piece?: number; scenes: number[] };
type Page = {
  title: string;
  items: { after: number; piece?: number; attempt?: number; blank?: number }[];
  commands: string[];
  setsExercises: boolean;
};
type Place = {
  scene: number;
  page: number;
  isStep: boolean;
  read: number;
  questions: number[];
  picks: { area: Area; question: number; value: string }[];
  fix?: string;
  failures: string[];
};
type Link = { file: string; title: string };
type Term = { names: string[]; piece: number };
type Texts = Record<string, string>;

type Blank = {
  name: string;
  marks: string;
  prompt: string;
  form: "type" | "choose" | "moves" | "code";
  words: string[];
  starter: string;
  trials: { title: string; lines: string }[];
};
type Work = { id: string; file: string; head: string[]; blanks: Blank[] };

type Lesson = {
  kind: "lesson";
  id: string;
  title: string;
  texts: Texts;
  links: { index?: string; next?: Link; translation?: Link };
  limits: { challengeMoves: number; lessonMoves: number; rowSteps: number };
  pages: Page[];
  places: Place[];
  questions: Question[];
  tries: Try[];
  terms: Term[];
  scenes: Scene[];
  checks: Check[];
  work?: Work;
  drawings: Drawings;
};

type Book = {
  file: string;
  id: string;
  lang: string;
  part: string;
  number: string;
  title: string;
  summary: string;
  keys: string[];
  cover: number;
};
type Edition = { lang: string; tag: string; name: string; texts: Texts };
type Index = { kind: "index"; editions: Edition[]; books: Book[]; drawings: Drawings };

// What the player keeps and passes around.

/** An answer has no `right` until the run has revealed its question. */
type Answer = { value: string; right?: boolean };
type Progress = { place: string; seen: boolean; answers: Record<string, Answer> };
type Child = Node | string | false | undefined;
/** A part of the stage that can be clicked. */
type Target = { area: Area; digit?: number; act: () => void };
