// Runs the state, and does what it asks of a browser.

import { BINDINGS, type Build } from "./build";
import { clock } from "./clock";
import { choose, download, PICTURES, read } from "./files";
import { linkTo } from "./link";
import { loadPhotos, loadVariants } from "./load";
import type { Action, Command, Keystroke, Screen } from "./model";
import { PhotoReader } from "./photos";
import { faultOf, Store } from "./storage";
import { Workers } from "./workers";

const seed = (): number => Math.floor(Math.random() * 2 ** 32);

export class Host {
  private bindings = BINDINGS.classic;
  private app = new this.bindings.App(seed());
  private workers: Workers;
  private photos: PhotoReader;
  /** The file that was opened last, and its name unless it was pasted. */
  private opened: [Blob, string | null] = [new Blob(), null];
  // Tabs follow one another, so that none saves old work over new.
  private store = new Store(() => void this.load((whole, recent) => this.app.follow(whole, recent)));
  /** False while the storage holds work that was neither restored nor put aside. */
  private maySave = false;
  private hasFailedToSave = false;
  private nextRefresh: ReturnType<typeof setTimeout> | undefined;
  private dark = matchMedia("(prefers-color-scheme: dark)");
  private runClock = clock(() => this.send("Tick"));

  constructor(
    build: Build,
    private show: (screen: Screen) => void,
  ) {
    const onReport = (report: string): void => {
      this.app.receive(report);
      // The steps of a large board come by the hundred, and faster than they could be shown.
      this.nextRefresh ??= setTimeout(() => this.refresh());
    };
    const onFailure = (id: number): void => this.send({ Host: { JobFailed: { id } } });
    this.workers = new Workers(build, onReport, onFailure);
    this.photos = new PhotoReader(onReport, onFailure);
    this.dark.addEventListener("change", () => this.refresh());
  }

  restore(): Promise<void> {
    return this.load((whole, recent) => {
      this.app = this.bindings.App.restore(seed(), whole, recent);
    });
  }

  send(action: Action): void {
    // JSON can hold half a surrogate pair, and Rust cannot.
    const whole = (_: string, value: unknown): unknown =>
      typeof value === "string" ? value.toWellFormed() : value;
    this.app.update(JSON.stringify(action, whole));
    this.refresh();
  }

  refresh(): void {
    clearTimeout(this.nextRefresh);
    this.nextRefresh = undefined;
    for (const command of JSON.parse(this.app.take_commands()) as Command[]) this.carryOut(command);
    const screen: Screen = JSON.parse(this.app.screen(this.dark.matches));
    this.runClock(screen.view.is_timing);
    this.show(screen);
  }

  isBound(keystroke: Keystroke): boolean {
    return this.app.is_bound(JSON.stringify(keystroke));
  }

  printed(): string {
    return this.app.printed();
  }

  open(file: File, isPasted = false): void {
    void read(file).then((action) => {
      this.opened = [file, isPasted ? null : file.name];
      this.send(action);
    });
  }

  /** Gives the stored work, if there is any, to `take`, which throws the state's reason for refusing it. */
  private async load(take: (whole: string, recent: string) => void): Promise<void> {
    this.maySave = false;
    try {
      const save = this.store.read();
      if (save.whole !== null && this.bindings.needs_variants(save.whole)) {
        const build = await loadVariants();
        if (!build) return this.send({ Host: "CannotRestoreYet" });
        this.switchTo(build);
        return this.load(take);
      }
      try {
        if (save.whole !== null) take(save.whole, save.recent ?? "");
      } catch (error) {
        const [cause, kept] = [(error as Error).message, this.store.putAside(save)];
        this.send({ Host: { CannotRestore: { cause, kept } } });
      }
      this.maySave = true;
    } catch (error) {
      this.failToSave(error);
    }
    this.refresh();
  }

  /** Carries the work over to the other build. */
  private switchTo(build: Build): void {
    if (this.bindings === BINDINGS[build.name]) return;
    this.bindings = BINDINGS[build.name];
    this.app = this.bindings.App.restore(seed(), this.app.saved(), "");
    this.workers.switchTo(build);
  }

  private async upgrade(): Promise<void> {
    const build = await loadVariants();
    if (!build) return this.send({ Host: "CannotUpgrade" });
    const handover = this.app.hand_over();
    if (handover === undefined) return;
    this.switchTo(build);
    this.app.take_over(handover);
    this.refresh();
  }

  private carryOut(command: Command): void {
    if (command === "Save") this.save();
    else if (command === "Upgrade") void this.upgrade();
    else if (command === "Paste") void this.paste();
    else if (command === "Open") choose("", (file) => this.open(file));
    else if (command === "ChoosePhoto") this.choosePhoto();
    else if ("Look" in command) void this.photos.start(command.Look, ...this.opened);
    else if ("Start" in command) this.workers.start(command.Start);
    else if ("Stop" in command) for (const pool of [this.workers, this.photos]) pool.stop(command.Stop);
    else if ("Copy" in command) void this.copy(command.Copy);
    else if ("CopyLink" in command) void this.copy(linkTo(command.CopyLink));
    else if ("Write" in command) download(command.Write.name, command.Write.text);
    else print();
  }

  /** The reader is fetched while the person aims. */
  private choosePhoto(): void {
    choose(PICTURES, (file) => this.open(file));
    void loadPhotos();
  }

  private save(): void {
    if (!this.maySave) return;
    try {
      this.store.write(JSON.parse(this.app.take_save()));
    } catch (error) {
      this.failToSave(error);
      return;
    }
    if (!this.hasFailedToSave) return;
    this.hasFailedToSave = false;
    this.send({ Host: "Saved" });
  }

  private failToSave(error: unknown): void {
    this.hasFailedToSave = true;
    this.send({ Host: { CannotSave: { cause: faultOf(error) } } });
  }

  private async copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      this.send({ Host: "CannotCopy" });
    }
  }

  private async paste(): Promise<void> {
    try {
      const [item] = await navigator.clipboard.read();
      const type = ["text/plain", "image/png"].find((type) => item?.types.includes(type));
      const blob = type ? await item?.getType(type) : undefined;
      if (blob && type === "image/png") this.open(new File([blob], "the picture", { type }), true);
      else this.send({ Paste: (await blob?.text()) ?? "" });
    } catch {
      this.send({ Host: "CannotPaste" });
    }
  }
}
