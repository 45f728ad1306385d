// What the state asks of a browser: jobs, storage, the clipboard and files.

import { App, largest_file } from "../wasm/ninefold.js";
import type { Action, Command, Screen } from "./model";
import { Workers } from "./workers";

const SAVED = "ninefold.saved";

function cause(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

function seed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

export class Host {
  private app = new App(seed());
  private workers: Workers;
  /** False while the storage holds work that was neither restored nor put aside. */
  private maySave = false;
  private dark = matchMedia("(prefers-color-scheme: dark)");

  constructor(
    module: WebAssembly.Module,
    private show: (screen: Screen) => void,
  ) {
    this.workers = new Workers(module, (report) => {
      this.app.receive(report);
      this.obey();
    });
    this.dark.addEventListener("change", () => this.obey());
    // Tabs follow one another, so that none saves old work over new.
    addEventListener("storage", (event) => event.key === SAVED && this.restore());
  }

  restore(): void {
    this.maySave = false;
    try {
      const saved = localStorage.getItem(SAVED);
      try {
        const app = new App(seed(), saved);
        this.workers.stopAll();
        this.app.free();
        this.app = app;
      } catch (error) {
        const kept = `ninefold.kept.${new Date().toISOString()}`;
        localStorage.setItem(kept, saved ?? "");
        localStorage.removeItem(SAVED);
        this.send({ Host: { CannotRestore: { cause: cause(error), kept } } });
      }
      this.maySave = true;
      this.obey();
    } catch (error) {
      this.send({ Host: { CannotSave: { cause: cause(error) } } });
    }
  }

  send(action: Action): void {
    // JSON can hold half a surrogate pair, and Rust cannot.
    const whole = (_: string, value: unknown): unknown =>
      typeof value === "string" ? value.toWellFormed() : value;
    this.app.update(JSON.stringify(action, whole));
    this.obey();
  }

  isBound(keystroke: object): boolean {
    return this.app.is_bound(JSON.stringify(keystroke));
  }

  printed(): string {
    return this.app.printed();
  }

  open(file: File): void {
    const name = file.name;
    if (file.size > largest_file()) {
      this.send({ Host: { TooLarge: { name } } });
      return;
    }
    // Unlike `file.text()`, this honours a UTF-16 byte order mark.
    const reader = new FileReader();
    reader.onload = () => this.send({ OpenText: { name, text: reader.result } });
    reader.onerror = () => this.send({ Host: { CannotRead: { name, cause: cause(reader.error) } } });
    reader.readAsText(file);
  }

  private obey(): void {
    for (const command of JSON.parse(this.app.take_commands()) as Command[]) this.carryOut(command);
    this.show(JSON.parse(this.app.screen(this.dark.matches)));
  }

  private carryOut(command: Command): void {
    if (command === "Save") this.save();
    else if (command === "Paste") void this.paste();
    else if (command === "Open") this.choose();
    else if ("Start" in command) this.workers.start(command.Start);
    else if ("Stop" in command) this.workers.stop(command.Stop);
    else if ("Copy" in command) void this.copy(command.Copy);
    else if ("Write" in command) download(command.Write.name, command.Write.text);
    else print();
  }

  private save(): void {
    try {
      if (this.maySave) localStorage.setItem(SAVED, this.app.saved());
    } catch (error) {
      this.send({ Host: { CannotSave: { cause: cause(error) } } });
    }
  }

  private async copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
    } catch (error) {
      this.send({ Host: { CannotWrite: { name: "to the clipboard", cause: cause(error) } } });
    }
  }

  private async paste(): Promise<void> {
    try {
      this.send({ Paste: await navigator.clipboard.readText() });
    } catch (error) {
      this.send({ Host: { CannotRead: { name: "the clipboard", cause: cause(error) } } });
    }
  }

  private choose(): void {
    const input = Object.assign(document.createElement("input"), { type: "file" });
    input.onchange = () => input.files?.[0] && this.open(input.files[0]);
    input.click();
  }
}

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
